import type { Template } from '../../../engine/api';

// Preconditions for the rules that can find nothing without a section. An empty or malformed one counts as there.

const has =
  (section: string) =>
  ({ root }: Template): boolean =>
    root.entries.has(section);

export const hasConditions = has('Conditions');
export const hasMappings = has('Mappings');
export const hasMetadata = has('Metadata');
export const hasOutputs = has('Outputs');
export const hasParameters = has('Parameters');
export const hasRules = has('Rules');
