import { looksLikeTemplate } from '../../engine/syntax/recognise';
import { sha256 } from '../model/identify';
import type { Content, RegistryHooks } from '../scanning/request';
import { megabytes } from '../text';
import { isZip, type Member, openArchive } from './archive';
import type { StoredObject } from './buckets';
import { hasArchiveName, hasTemplateName, maxBytesFor, oversizeRevision } from './limits';

export interface Classified {
  revision: string;
  content: Content | { kind: 'deleted' };
  members?: Member[];
}

const noTemplate: Content = { kind: 'skipped', reason: 'The file is not a CloudFormation template.' };

export const tooLarge = (size: number, limit: number): Content => ({
  kind: 'refused',
  reason: `The file is too large to scan: it has ${megabytes(size)}, and the limit is ${megabytes(limit)}.`,
});

async function classifyZip(bytes: Uint8Array, registry?: RegistryHooks): Promise<Omit<Classified, 'revision'>> {
  const archive = await openArchive(bytes);
  if ('refusal' in archive) return { content: { kind: 'refused', reason: archive.refusal } };
  const module = await registry?.readPackage(bytes);
  if (module) return { content: module };
  if (archive.members.length > 0) return { content: { kind: 'archive' }, members: archive.members };
  return { content: { kind: 'skipped', reason: 'The archive holds no CloudFormation template.' } };
}

/** What an object in a bucket is, as far as scanning goes. */
export async function classify(key: string, object: StoredObject, registry?: RegistryHooks): Promise<Classified> {
  switch (object.state) {
    case 'absent':
      return { revision: 'deleted', content: { kind: 'deleted' } };
    case 'forbidden':
      return {
        revision: 'unreadable',
        content: { kind: 'not-checked', reason: `The file cannot be read. ${object.reason}` },
      };
    case 'too-large': {
      const isMeant = hasTemplateName(key) || hasArchiveName(key);
      return {
        revision: oversizeRevision(object.size),
        content: isMeant ? tooLarge(object.size, maxBytesFor(key)) : noTemplate,
      };
    }
    case 'present': {
      const { content: bytes } = object;
      const revision = sha256(bytes);
      if (hasArchiveName(key) || isZip(bytes)) return { revision, ...(await classifyZip(bytes, registry)) };
      if (/\.(tar|tgz|tar\.gz)$/i.test(key)) {
        return { revision, content: { kind: 'skipped', reason: 'Only zip archives are opened.' } };
      }
      return { revision, content: looksLikeTemplate(bytes) ? { kind: 'template', source: bytes } : noTemplate };
    }
  }
}
