import type { User } from '../../pipeline/api/types';
import { useFixedApi } from './client';

export const useUser = (): User | undefined => useFixedApi<User>('/me').data;

/** The props that disable a button for anyone but an editor. */
export function useEditorOnly(): { disabled: boolean; disabledReason?: string } {
  const user = useUser();
  if (!user || user.canEdit) return { disabled: !user };
  return { disabled: true, disabledReason: 'Only editors can do this. Ask to be added to the group "editors".' };
}
