import { type Problem, quote, type Shape, type Value, type Values } from '../../../engine/api';
import { isNull } from '../../../engine/syntax/nodes';
import { repeats } from '../support/comparisons';
import { misshapen } from '../support/demands';
import { type Dialect, policyShape } from './grammar';

/** Makes a check of documents against a dialect, whose shape it builds on first use. */
export function grammarOf(dialect: Dialect): (documents: Values) => Problem[] {
  let shape: Shape | undefined;
  return (documents) => {
    // A string that is no JSON is reported by the rule about types.
    const written = documents.filter(({ text }) => text === undefined);
    if (written.isEmpty) return [];
    shape ??= policyShape(dialect);
    return [
      ...misshapen(written, shape),
      ...written.all.flatMap(emptyElements),
      ...(dialect.heldByIam ? written.all.flatMap(repeatedIds) : []),
    ];
  };
}

function emptyElements(document: Value): Problem[] {
  return document.each('Statement').all.flatMap((statement) =>
    statement
      .select('*')
      .filter(({ node, key }) => isNull(node) && /^(Not)?(Action|Resource|Principal)$/.test(key))
      .all.map(({ key }) => statement.problem(`${quote(key)} has nothing under it. Give it a value.`)),
  );
}

export function repeatedIds(document: Value): Problem[] {
  const ids = document.select('Statement.*.Sid').filter((id) => !id.is(''));
  if (ids.all.length < 2) return [];
  return repeats(ids).all.flatMap((id) =>
    document.select('Statement').given(id).problems(`Two statements have the Sid ${id.shown}. Rename one.`),
  );
}
