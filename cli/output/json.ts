import { levelOf, type Position } from '../../engine/rule/finding';
import { fullMessage, referenceOf } from '../../rules/report/file-report';
import { type Formatter, findingsOf, type PlacedFinding, ruleFinder } from './run';

const levelNames = { error: 'Error', warning: 'Warning', info: 'Informational' } as const;

const jsonPosition = ({ line, column }: Position): object => ({ ColumnNumber: column, LineNumber: line });

const hex = (state: number): string => (state >>> 0).toString(16).padStart(8, '0');

/** FNV-1a from four seeds. An id needs no more, and loading node:crypto would be a twentieth of a short run. */
function hash(text: string): string {
  const [basis, prime] = [0x811c9dc5, 0x01000193];
  let [a, b, c, d] = [basis ^ 0, basis ^ 1, basis ^ 2, basis ^ 3];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    a = Math.imul(a ^ code, prime);
    b = Math.imul(b ^ code, prime);
    c = Math.imul(c ^ code, prime);
    d = Math.imul(d ^ code, prime);
  }
  return hex(a) + hex(b) + hex(c) + hex(d);
}

function idOf({ ruleId, message, file, location, path }: PlacedFinding): string {
  const id = hash(JSON.stringify([ruleId, message, file, location.start, path]));
  return `${id.slice(0, 8)}-${id.slice(8, 12)}-${id.slice(12, 16)}-${id.slice(16, 20)}-${id.slice(20)}`;
}

/** cfn-lint's shape, with its sorted keys. `Severity` is added where it says more than `Level`. */
export const formatJson: Formatter = (run) => {
  const ruleOf = ruleFinder(run);
  const entries = findingsOf(run).map((finding) => {
    const { file, ruleId, severity, location, path } = finding;
    const rule = ruleOf(ruleId);
    return {
      Filename: file,
      Id: idOf(finding),
      Level: levelNames[levelOf(severity)],
      Location: {
        End: jsonPosition(location.end),
        Path: path.length ? path : null,
        Start: jsonPosition(location.start),
      },
      Message: fullMessage(finding),
      ParentId: null,
      Rule: {
        Description: rule?.why ?? '',
        Id: ruleId,
        ShortDescription: rule?.summary ?? '',
        Source: referenceOf(rule ?? {}),
      },
      Severity: severity === levelOf(severity) ? undefined : severity,
    };
  });
  return `${JSON.stringify(entries, null, 4)}\n`;
};
