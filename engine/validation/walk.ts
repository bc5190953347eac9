import type { When } from '../conditions/when';
import { keepTime } from '../deadline';
import {
  type CallNode,
  isCall,
  isNull,
  type ListNode,
  type MapNode,
  type Node,
  type ScalarNode,
} from '../syntax/nodes';
import type { Template } from '../template/template';
import { branches } from '../values/branches';
import { isDynamic } from '../values/evaluate';
import { nameOf } from '../values/naming';
import { checkAlternatives } from './alternatives';
import { checkFunctionAllowed, checkResult } from './calls';
import { checkComputedValues } from './computed-values';
import { checkList } from './lists';
import { checkMap } from './maps';
import { checkScalar } from './scalars';
import type { Shape, Violation } from './shape';
import { Site } from './site';
import { checkType } from './types';
import { anything, uniform } from './uniform';

/** Where a map with set keys belongs and no function may stand, a function's name is just a key that is out of place. */
const isStrayKey = ({ fn }: Node, { functions, properties }: Shape): boolean =>
  functions?.length === 0 && properties !== undefined && fn !== 'Fn::Transform';

/**
 * `written` leaves out the values that functions may compute. So does `probe`, which only asks whether an alternative
 * fits. `strict` also reports what CloudFormation would convert.
 */
export type Mode = 'usual' | 'written' | 'probe' | 'strict';

/** Walks a node beside its shape, into every reachable branch of `Fn::If`. */
export class Walk {
  readonly violations: Violation[] = [];
  /** Some value was unknown, so finding no violation does not prove a match. */
  metUnknown = false;

  constructor(
    readonly template: Template,
    readonly mode: Mode = 'usual',
  ) {}

  check(node: Node, written: Shape, when: When, via?: CallNode): void {
    keepTime();
    const shape = uniform(written);
    // What a probe's shape says nothing about can neither break it nor leave it in doubt.
    if (shape.isUnchecked || (written === anything && this.mode === 'probe')) return;
    if (shape.takesAnyText && node.text !== undefined && (this.mode === 'usual' || this.mode === 'written')) return;
    if (!isCall(node) || isStrayKey(node, shape)) {
      this.checkValue(new Site(this, node, shape, when, via));
      return;
    }
    const site = new Site(this, node, shape, when);
    if (!checkFunctionAllowed(site)) return;
    for (const branch of branches(this.template, node, when)) {
      if (branch.node === node) this.checkCall(site);
      else if (branch.node) this.check(branch.node, shape, branch.when, via);
    }
  }

  /** What a shape would find, without reporting it. */
  probe({ node, when, via }: Site, shape: Shape): Walk {
    const probe = new Walk(this.template, 'probe');
    probe.check(node, shape, when, via);
    this.metUnknown ||= probe.metUnknown;
    return probe;
  }

  private checkCall(site: Site<CallNode>): void {
    this.metUnknown = true;
    if (!checkResult(site)) return;
    checkAlternatives(site);
    if (this.mode === 'usual' || this.mode === 'strict') checkComputedValues(site);
  }

  private checkValue(site: Site): void {
    const { node } = site;
    if (isNull(node)) {
      site.report('null', `${nameOf(node)} has no value, and CloudFormation rejects nulls. Give it one or remove it.`);
      return;
    }
    if (isDynamic(node) && !site.shape.type?.every((type) => type === 'array' || type === 'object')) {
      this.metUnknown = true;
      return;
    }
    if (!checkType(site)) return;
    if (node.kind === 'scalar') checkScalar(site as Site<ScalarNode>);
    else if (node.kind === 'list') checkList(site as Site<ListNode>);
    else checkMap(site as Site<MapNode>);
    checkAlternatives(site);
  }
}
