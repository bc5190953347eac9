import { type Resource, type Value, Values } from '../../../engine/api';
import type { ActionSet } from './actions';
import { type Coverage, coveragesByPath, denying } from './denials';
import { allowing, conditionTests, type KeyTest, keepsSomeoneOut, notNarrowedBy } from './statements';

/** A stranger's request can come without these. */
const optionalKey = /^(?:aws:(?:Source(?:Arn|Account|Owner|Org|Vpc)|PrincipalOrg)|sts:ExternalId)/i;
const trueWithoutKey = /^ForAllValues:|IfExists$/;

/** The principals that stand for everyone. */
export const everyone = (statements: Values): Values =>
  Values.of(statements.each('Principal'), statements.each('Principal.AWS')).matching(/^(?:\*|arn:[^:]*:iam::\*:.*)$/);

/** As `unconditional`, for callers who can leave a key out, and so pass each test that holds without it. */
function openToStrangers(statement: Value): Values {
  const demandsKey = !conditionTests(statement, /^Null$/, (key) => optionalKey.test(key)).isEmpty;
  const isEvaded: KeyTest = (key, operator) => !demandsKey && optionalKey.test(key) && trueWithoutKey.test(operator);
  return notNarrowedBy(statement, (key, operator) => keepsSomeoneOut(key) && !isEvaded(key, operator));
}

/** What a resource's policy lets everyone do. */
export class PublicAccess {
  private coveragesOf?: (statement: Value) => Coverage[];

  constructor(
    private readonly holder: Resource,
    private readonly kind: 'resource' | 'trust',
  ) {}

  /** The statements that let everyone in, but for those in which a `Deny` may keep the others from each action. */
  statements(): Values {
    return this.open().flatMap((statement) => {
      const actions = Values.of(statement.each('Action'), statement.having('NotAction'));
      if (actions.isEmpty) return [statement];
      return statement.given(this.unfenced(statement, actions, (text = '*') => [text]));
    });
  }

  /** The statements that let everyone do something of a set, and nothing of a worse one that has its own rule. */
  allowing(set: ActionSet, worse?: ActionSet): Values {
    return this.open()
      .flatMap((statement) => statement.given(this.actionsAmong(statement, set)))
      .flatMap((statement) => statement.unless(worse ? this.actionsAmong(statement, worse) : []));
  }

  private open(): Values {
    return allowing(this.holder, this.kind)
      .flatMap((statement) => statement.given(everyone(statement.at(''))))
      .flatMap(openToStrangers);
  }

  private actionsAmong(statement: Value, set: ActionSet): Values {
    return this.unfenced(statement, statement.each('Action'), (text = '') => set.allowedBy(text));
  }

  /** A statement's actions, in the deployments where a name that one stands for is left open on some path. */
  private unfenced(statement: Value, actions: Values, namesOf: (text?: string) => string[]): Values {
    this.coveragesOf ??= coveragesByPath(this.fences());
    const coverages = this.coveragesOf(statement);
    return actions.flatMap((action) =>
      namesOf(action.text).flatMap((name) => coverages.flatMap((fenced) => action.unless(fenced(name)).all)),
    );
  }

  /** The denials that apply to all but a chosen few. */
  private fences(): Values {
    return denying(this.holder, this.kind).flatMap((denial) =>
      denial.given(Values.of(denial.select('NotPrincipal'), conditionTests(denial, /Not/, keepsSomeoneOut))),
    );
  }
}
