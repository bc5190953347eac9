import { Conditions } from '../conditions/conditions';
import { Derivations } from '../derivations';
import { groupBy } from '../groups';
import type { ResourceSchema } from '../schemas/schema';
import type { Document } from '../syntax/document';
import { type FunctionName, isExpandingKey, pseudoParameters } from '../syntax/intrinsics';
import { entriesOf, MapNode, type Node, oneOrMany } from '../syntax/nodes';
import { Calendar } from './calendar';
import type { TemplateContext } from './context';
import { DeclaredResource } from './declared-resource';
import { Expansion } from './expansion';
import { Parameter } from './parameter';
import { type Call, type Reference, type Text, Usage } from './usage';

export const serverlessTransform = 'AWS::Serverless-2016-10-31';
export const languageExtensions = 'AWS::LanguageExtensions';

const none: readonly never[] = [];

/** The model that rules read. It tolerates any shape: what is malformed is left out, for a rule to report. */
export class Template {
  readonly root: MapNode;
  readonly transforms: readonly string[];
  readonly parameters = new Map<string, Parameter>();
  readonly resources = new Map<string, DeclaredResource>();
  readonly conditions = new Conditions(this);
  readonly calendar: Calendar;

  private readonly resourcesByType: Map<string, DeclaredResource[]>;
  private readonly derivations = new Derivations<Template>(this);
  private index: Usage | undefined = undefined;

  constructor(
    readonly document: Document,
    readonly context: TemplateContext,
    readonly expansion: Expansion = new Expansion(),
  ) {
    this.root = document.root?.kind === 'map' ? document.root : new MapNode(document.source, 0, 0);
    this.calendar = new Calendar(context.today);
    this.transforms = oneOrMany(this.root.get('Transform')).flatMap((item) => (item.get('Name') ?? item).text ?? []);
    for (const [name, node] of this.section('Parameters')) {
      this.parameters.set(name, new Parameter(name, node, context));
    }
    for (const [id, node] of this.section('Resources')) this.resources.set(id, new DeclaredResource(this, id, node));
    this.resourcesByType = groupBy(this.resources.values(), ({ type }) => type);
  }

  /** A fresh model, after expansion has changed the tree. */
  reread(): Template {
    return new Template(this.document, this.context, this.expansion);
  }

  /** False when there is no tree to check. */
  get isReadable(): boolean {
    return this.document.root === this.root;
  }

  get isServerless(): boolean {
    return this.transforms.includes(serverlessTransform);
  }

  get hasLanguageExtensions(): boolean {
    return this.transforms.includes(languageExtensions);
  }

  get resourceTypes(): Iterable<string> {
    return this.resourcesByType.keys();
  }

  /** A section's entries, without any include or loop that stands among them. */
  section(name: string): ReadonlyMap<string, Node> {
    return this.derive(readSections).get(name) ?? entriesOf(undefined);
  }

  /** Whether an include, a macro or a loop may add entries to a section. */
  isOpen(section: string): boolean {
    const { open, rewritten } = this.expansion;
    const node = this.root.get(section);
    return open.has(this.root) || rewritten.has(this.root) || (node !== undefined && open.has(node));
  }

  resourcesOfType(type: string): readonly DeclaredResource[] {
    return this.resourcesByType.get(type) ?? none;
  }

  /** A type's schema in the first linted region that has it. */
  schemaOf(type: string): ResourceSchema | undefined {
    for (const region of this.context.regions) {
      const schema = this.context.schemas.schemaOf(type, region);
      if (schema) return schema;
    }
    return undefined;
  }

  /** Whether a resource of this name is declared, or may come from a transform, an include or a module. */
  mayHaveResource(name: string): boolean {
    const { generated, generatedPrefixes } = this.expansion;
    if (this.resources.has(name) || generated.has(name) || this.isOpen('Resources')) return true;
    return generatedPrefixes.some((prefix) => name.startsWith(prefix));
  }

  /** Whether a `Ref` to this name may work. */
  mayResolve(name: string): boolean {
    if (this.parameters.has(name) || pseudoParameters.includes(name)) return true;
    return this.mayHaveResource(name) || this.isOpen('Parameters');
  }

  calls(name: FunctionName): readonly Call[] {
    return this.usage.calls.get(name) ?? none;
  }

  /** Every name that a `Ref`, `Fn::GetAtt` or `Fn::Sub` uses. */
  get references(): readonly Reference[] {
    return this.usage.references;
  }

  referencesTo(name: string): readonly Reference[] {
    return this.usage.referencesByName.get(name) ?? none;
  }

  /** Every string value, function arguments included. */
  get strings(): readonly Text[] {
    return this.usage.strings;
  }

  /** Computes something once per template. Rules share an analysis by passing the same function. */
  derive<T>(analyse: (template: Template) => T): T {
    return this.derivations.of(analyse);
  }

  private get usage(): Usage {
    this.index ??= new Usage(this);
    return this.index;
  }
}

function readSections({ root }: Template): Map<string, ReadonlyMap<string, Node>> {
  const sections = new Map<string, ReadonlyMap<string, Node>>();
  for (const [name, section] of root.entries) {
    const entries = new Map(entriesOf(section));
    for (const key of entries.keys()) if (isExpandingKey(key)) entries.delete(key);
    sections.set(name, entries);
  }
  return sections;
}
