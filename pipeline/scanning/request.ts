import type { Finding } from '../../engine/rule/finding';
import type { LintOptions } from '../../rules/options';
import type { Target, TargetIdentity } from '../model/target';

export type Content =
  | {
      kind: 'template';
      source: string | Uint8Array;
      /** Laid over the policy's. */
      options?: Pick<LintOptions, 'regions' | 'parameters' | 'stack' | 'module' | 'readFile'>;
      /** Found outside `lint()`, such as by comparing versions. */
      extraFindings?: Finding[];
    }
  /** The template could not be had. Earlier findings stay open, and the next request tries again. */
  | { kind: 'not-checked'; reason: string; extraFindings?: Finding[] }
  /** Past a limit, or corrupt. It fails, with the reason as its finding. */
  | { kind: 'refused'; reason: string }
  /** Plainly no template. */
  | { kind: 'skipped'; reason: string }
  | { kind: 'archive' };

export interface ScanRequest {
  target: TargetIdentity;
  /**
   * `pipeline.now()`, taken before reading the target's current state. The latest observation wins, so an event is only
   * a reason to look, and the order of events does not matter.
   */
  observedAt: Date;
  /** Changes whenever what `load` returns does. */
  revision: string;
  /** Not called when the target is unchanged. */
  load: () => Content | Promise<Content>;
  /** Scans even an unchanged target. */
  force?: boolean;
  /** Holds any alert for the digest with this id. */
  digestId?: string;
}

export interface ScanOutcome {
  /** `stale` when a later observation has been recorded. */
  result: 'scanned' | 'unchanged' | 'stale';
  /** Absent when something that was never scanned is deleted. */
  target?: Target;
}

export interface ResolvedTypes {
  options: Pick<LintOptions, 'findModule' | 'schemas'>;
  /** Changes whenever one of the fragments or schemas does. */
  fingerprint: string;
  /** The registry has yet to answer for one of the types. Its users are scanned again when it has. */
  awaitsLookup?: boolean;
}

/** What the registry adds to a scan. */
export interface RegistryHooks {
  /** The fragments and schemas of the types that a template names, and of the modules nested in those. */
  resolve(target: TargetIdentity, typeNames: readonly string[]): Promise<ResolvedTypes>;
  /** What to scan when an uploaded zip is a module's package, and nothing for any other zip. */
  readPackage(zip: Uint8Array): Content | undefined | Promise<Content | undefined>;
}
