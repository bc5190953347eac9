import type { When } from '../conditions/when';
import { Derivations } from '../derivations';
import type { DeclaredResource } from '../template/declared-resource';
import type { Query } from './query';
import { Value } from './value';
import { Values } from './values';

/** A resource that can be created. Paths start at its `Properties`. */
export class Resource extends Value {
  readonly logicalId: string;
  readonly type: string;
  private derivations: Derivations<Resource> | undefined = undefined;

  constructor(
    query: Query,
    readonly declared: DeclaredResource,
    when: When,
  ) {
    const properties = declared.node.get('Properties');
    const isOpen = query.template.expansion.open.has(declared.node) || declared.node.kind !== 'map';
    super(query, properties ?? declared.node, when, properties ? undefined : isOpen ? 'hidden' : 'absent');
    this.logicalId = declared.logicalId;
    this.type = declared.type;
  }

  /** The whole entry, for `DeletionPolicy`, `UpdatePolicy` and the other keys beside `Properties`. */
  get definition(): Value {
    return new Value(this.query, this.declared.node, this.when);
  }

  /** The resources of a type that name this one at a path, such as a bucket's policies. */
  referrers(type: string, path: string): Values<Resource> {
    const owners = new Set<string>();
    for (const { call } of this.template.referencesTo(this.logicalId)) {
      if (call.section === 'Resources') owners.add(call.owner);
    }
    const candidates = [...owners].flatMap((owner) => this.query.resource(owner) ?? []);
    return new Values(candidates.filter((candidate) => candidate.type === type))
      .where(path, ({ target }) => target?.name === this.logicalId)
      .given(this);
  }

  /** Computes something once per resource. Rules share an analysis by passing the same function. */
  derive<T>(analyse: (resource: Resource) => T): T {
    this.derivations ??= new Derivations<Resource>(this);
    return this.derivations.of(analyse);
  }

  protected override narrowedTo(when: When): this {
    return new Resource(this.query, this.declared, when) as this;
  }
}
