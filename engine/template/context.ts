import type { ModuleSetting } from '../modules/setting';
import type { SchemaSource } from '../schemas/schema';

/** Everything outside the template's text that bears on what it means. */
export interface TemplateContext {
  regions: readonly [string, ...string[]];
  /** Nobody named the region, so the template may be meant for others only. */
  isRegionAssumed?: boolean;
  schemas: SchemaSource;
  today: Date;
  /** Real parameter values. */
  parameters?: Readonly<Record<string, string>>;
  /** The running stack that the template was read from. */
  stack?: { region: string; accountId: string; name?: string };
  /** The template is a module's fragment. */
  module?: boolean | ModuleSetting;
  findModule?: (typeName: string) => { file: string; source: string } | undefined;
  readFile?: (relativePath: string) => string | undefined;
}
