import type { When } from '../conditions/when';
import type { Problem } from '../rule/problem';
import type { Primitive } from '../schemas/schema';
import { copy, standIn } from '../syntax/copy';
import { childrenOf, isCall, isNull, type Node, refName, writtenAt } from '../syntax/nodes';
import { parse } from '../syntax/parse';
import { fingerprint } from '../syntax/plain';
import type { Parameter } from '../template/parameter';
import { type Target, targetOf } from '../template/references';
import type { Template } from '../template/template';
import { quote } from '../text/wording';
import { asBoolean, asNumber, textEquals } from '../values/coercion';
import { isDynamic } from '../values/evaluate';
import { nameOf, show } from '../values/naming';
import { sketch } from '../values/sketch';
import { keysOf } from './path';
import type { Query } from './query';
import type { Resource } from './resource';
import { listed, type Matcher, noValues, Values } from './values';

/** `unknown`: set, but not known until deployment. `hidden`: inside something unknown, so it may not even be set. */
export type Presence = 'known' | 'unknown' | 'absent' | 'hidden';

const isSet = (value: Value): boolean => value.isSet;
const itemsOrSelf = (value: Value): Iterable<Value> => (value.isList ? value.select('*') : [value]);
const nothing: readonly string[] = [];

/**
 * One thing that a place in the template may hold, with the conditions under which it does. A value that is not known
 * neither matches nor differs, so a rule stays silent about it without asking.
 */
export class Value {
  constructor(
    readonly query: Query,
    /** The value, or where it is absent the nearest node that exists. */
    readonly node: Node,
    readonly when: When,
    readonly presence: Presence = isCall(node) || isDynamic(node) || isNull(node) ? 'unknown' : 'known',
    /** The path from `node` to an absent value. */
    private readonly missing: readonly string[] = nothing,
  ) {}

  get template(): Template {
    return this.query.template;
  }

  get isKnown(): boolean {
    return this.presence === 'known';
  }

  /** Present, whether known or not. */
  get isSet(): boolean {
    return this.presence === 'known' || this.presence === 'unknown';
  }

  /** Left out, or `AWS::NoValue`. */
  get isAbsent(): boolean {
    return this.presence === 'absent';
  }

  get isMap(): boolean {
    return this.isKnown && this.node.kind === 'map';
  }

  get isList(): boolean {
    return this.isKnown && this.node.kind === 'list';
  }

  /** Any known scalar, as a string. */
  get text(): string | undefined {
    return this.isKnown ? this.node.text : undefined;
  }

  get number(): number | undefined {
    return asNumber(this.text);
  }

  get boolean(): boolean | undefined {
    return asBoolean(this.text);
  }

  /** The text with `${Name}` for its unknown parts, for checks that need only some of it. Empty when not set. */
  get sketch(): string {
    return this.isSet ? sketch(this.node) : '';
  }

  /** The key under which its map holds it, looking out through `Fn::If`. */
  get key(): string {
    let at = this.node;
    while (at.parent?.key === 'Fn::If' && at.parent.parent) at = at.parent.parent;
    return this.missing.at(-1) ?? String(at.key);
  }

  /** For messages: the quoted key, or `An item of 'Key'`. */
  get name(): string {
    return this.missing.length > 0 ? quote(this.missing.join('.')) : nameOf(this.node);
  }

  /** For messages: the value, quoted and cut short, and hidden where it may be a secret. */
  get shown(): string {
    return this.isSet ? show(this.node) : 'not set';
  }

  /** What it names, if it is a `Ref` or `Fn::GetAtt`. */
  get target(): Target | undefined {
    return this.presence === 'unknown' ? targetOf(this.node) : undefined;
  }

  /** The parameter that it is a `Ref` to, whether or not a value was taken for it. */
  get parameter(): Parameter | undefined {
    return this.isSet ? this.template.parameters.get(refName(writtenAt(this.node)) ?? '') : undefined;
  }

  /** Whether it is any of these. `0` matches `"0"`, and `true` matches `"True"`. */
  is(...values: readonly Primitive[]): boolean {
    const { text } = this;
    return text !== undefined && values.some((value) => textEquals(text, value));
  }

  /** Whether it is known to be none of these. */
  differsFrom(...values: readonly Primitive[]): boolean {
    return this.text !== undefined && !this.is(...values);
  }

  matches(pattern: RegExp): boolean {
    return this.text !== undefined && pattern.test(this.text);
  }

  /** Equal for values that are surely the same: equal text, or the same expression. */
  get identity(): string | undefined {
    return this.isSet ? fingerprint(this.node) : undefined;
  }

  sameAs(other: Value): boolean {
    return this.isSet && this.identity === other.identity;
  }

  /** Every outcome at a dotted path, absent and hidden ones too. `*` stands for each item or entry. */
  at(path: string): Values {
    return new Values(this.reach(path, true));
  }

  /** The outcomes at a path that are set. */
  select(path: string): Values {
    const found = this.reach(path, false);
    return found.length === 0 ? noValues : new Values(found).filter(isSet);
  }

  /** The outcomes in which a path is not set. */
  absent(path: string): Values {
    return this.at(path).filter(({ isAbsent }) => isAbsent);
  }

  /** For what takes one value or a list, as IAM does: the items, or else the value. */
  each(path = ''): Values {
    return this.select(path).flatMap(itemsOrSelf);
  }

  /** The value at a path as a document, whether it is written as a map or as a string of JSON. */
  json(path = ''): Values {
    return this.select(path).flatMap((value) => {
      const { node, text, when } = value;
      const stringified = node.fn === 'Fn::ToJsonString' ? node.get(node.fn) : undefined;
      if (stringified) return this.query.outcomes(stringified, when);
      const root = text !== undefined && /^\s*\{/.test(text) ? parse(text).root : undefined;
      return [root ? new Value(this.query, standIn(copy(root, { at: node }), node), when) : value];
    });
  }

  /** The resources that the `Ref` or `Fn::GetAtt` at a path names, with their own conditions added. */
  follow(path: string, ...types: readonly string[]): Values<Resource> {
    return this.select(path).flatMap((value) => {
      const resource = value.target && this.query.resource(value.target.name);
      return resource && (types.length === 0 || types.includes(resource.type)) ? resource.given(value) : [];
    });
  }

  /** This value, under the conditions in which what it holds at a path matches. A test sees absent outcomes too. */
  where(path: string, matcher: Matcher): Values<this> {
    return this.given(this.at(path).matching(matcher));
  }

  /** This value, under the conditions in which a path is set. */
  having(path: string): Values<this> {
    return this.given(this.select(path));
  }

  /** This value, under the conditions in which a path is not set. */
  lacking(path: string): Values<this> {
    return this.given(this.absent(path));
  }

  /** This value, once for each of the others with which it can hold. */
  given(others: Value | Iterable<Value>): Values<this> {
    let narrower: Set<When> | undefined;
    for (const other of others instanceof Value ? [others] : listed(others)) {
      const when = this.when.and(other.when);
      if (when === this.when) return new Values([this]);
      if (when) narrower = (narrower ?? new Set<When>()).add(when);
    }
    return narrower ? this.under(narrower) : noValues;
  }

  /** This value in the deployments where none of the others holds. */
  unless(others: Iterable<Value>): Values<this> {
    let remaining: When | undefined = this.when;
    for (const { when } of listed(others)) if (remaining?.and(when)) remaining = remaining.otherThan(when);
    return this.under([remaining]);
  }

  /** This value under other conditions. */
  under(whens: Iterable<When | undefined>): Values<this> {
    const narrowed: this[] = [];
    for (const when of whens) {
      if (when) narrowed.push(when === this.when ? this : this.narrowedTo(when));
    }
    return new Values(narrowed);
  }

  problem(message: string, related?: Problem['related']): Problem {
    return { node: this.node, when: this.when, missing: this.missing, message, related };
  }

  protected narrowedTo(when: When): this {
    return new Value(this.query, this.node, when, this.presence, this.missing) as this;
  }

  /** Without `wantsUnset`, a path that ends early leaves no outcome. */
  private reach(path: string, wantsUnset: boolean): Value[] {
    let found: Value[] = this.node.fn === 'Fn::If' && this.isSet ? this.query.outcomes(this.node, this.when) : [this];
    const keys = keysOf(path);
    for (let depth = 0; depth < keys.length && found.length > 0; depth++) {
      const next: Value[] = [];
      for (let index = 0; index < found.length; index++) {
        (found[index] as Value).step(keys[depth] as string, next, wantsUnset);
      }
      found = next;
    }
    return found;
  }

  private step(key: string, found: Value[], wantsUnset: boolean): void {
    const { query, node, when } = this;
    const hasChildren = this.presence === 'known' && node.kind !== 'scalar';
    if (hasChildren && key === '*') {
      for (const child of childrenOf(node)) query.outcomes(child, when, found);
      return;
    }
    const child = hasChildren ? node.get(key) : undefined;
    if (child) query.outcomes(child, when, found);
    else if (!wantsUnset) return;
    else if (hasChildren) found.push(new Value(query, node, when, this.mayHide(key) ? 'hidden' : 'absent', [key]));
    else if (!this.isAbsent) found.push(new Value(query, node, when, 'hidden'));
    else if (key !== '*') found.push(new Value(query, node, when, 'absent', [...this.missing, key]));
  }

  /** An include may supply the key, or a list stands where the path expects a map. */
  private mayHide(key: string): boolean {
    return this.node.kind === 'list' ? !/^\d+$/.test(key) : this.template.expansion.open.has(this.node);
  }
}
