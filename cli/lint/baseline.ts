import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { groupBy } from '../../engine/groups';
import type { Finding } from '../../engine/rule/finding';
import { aboutFile, readText } from '../../rules/policy/data-file';
import { isMap } from '../../rules/policy/readers';
import type { SourceReport } from '../output';
import { save } from '../output/save';

const formatVersion = 1;

/** A known finding. It has no line, so it survives edits around it. */
interface Entry {
  rule: string;
  path: (string | number)[];
  message: string;
}

const entryOf = ({ ruleId, path, message }: Finding): Entry => ({ rule: ruleId, path, message });

const isEntry = (value: unknown): boolean =>
  isMap(value) && typeof value.rule === 'string' && Array.isArray(value.path);

/** These say that a file was not checked. Accepting one would hide everything in that file for good. */
const canBeAccepted = ({ ruleId }: Finding): boolean => !/^E000[0-3]$|^E0[12]00$/.test(ruleId);

/** Files are named from the baseline's folder, so it works from any working folder and on any system. */
const nameIn = (baseline: string, file: string): string => relative(dirname(baseline), file).replaceAll(sep, '/');

function parseJson(text: string): ReturnType<typeof JSON.parse> {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('The baseline is not well-formed JSON. Mend it, or delete it and write it again.');
  }
}

function readEntries(baseline: string): Map<string, Entry[]> {
  return aboutFile(baseline, () => {
    if (!existsSync(baseline)) throw new Error('There is no such baseline. Add --create-baseline to write it.');
    const { format, files } = parseJson(readText(baseline)) ?? {};
    if (format > formatVersion) throw new Error('A newer cfn-scan wrote this baseline. Upgrade to read it.');
    const isSound = isMap(files) && Object.values(files).every((list) => Array.isArray(list) && list.every(isEntry));
    if (format !== formatVersion || !isSound) throw new Error('This is not a cfn-scan baseline.');
    return new Map(Object.entries(files as Record<string, Entry[]>));
  });
}

/** Replaces the entries of the linted files. Other files keep theirs while they exist. */
export function writeBaseline(baseline: string, reports: readonly SourceReport[]): number {
  const earlier = existsSync(baseline) ? [...readEntries(baseline)] : [];
  const files = new Map(earlier.filter(([name]) => existsSync(resolve(dirname(baseline), name))));
  for (const { file, findings } of reports) {
    const name = nameIn(baseline, file);
    // A file that could not be read has not lost its findings.
    if (findings.every(canBeAccepted) || !files.has(name)) files.set(name, findings.filter(canBeAccepted).map(entryOf));
  }
  const kept = [...files].filter(([, entries]) => entries.length > 0).sort(([a], [b]) => (a < b ? -1 : 1));
  // One finding to a line keeps the file's diffs readable.
  const blocks = kept.map(([name, entries]) => {
    const lines = entries.map((entry) => `      ${JSON.stringify(entry)}`).sort();
    return `    ${JSON.stringify(name)}: [\n${lines.join(',\n')}\n    ]`;
  });
  save(baseline, `{\n  "format": ${formatVersion},\n  "files": {\n${blocks.join(',\n')}\n  }\n}\n`);
  return kept.flatMap(([, entries]) => entries).length;
}

const withoutIndexes = (path: Entry['path']): unknown[] => path.map((key) => (typeof key === 'number' ? null : key));

/** From strict to loose, so that of two findings alike the one that is new gets reported. */
const identities: ((entry: Entry) => unknown[])[] = [
  ({ rule, path, message }) => [rule, path, message],
  ({ rule, path, message }) => [rule, withoutIndexes(path), message],
  ({ rule, path }) => [rule, withoutIndexes(path)],
];

/** Each entry excuses one finding. */
function knownAmong(findings: readonly Finding[], entries: readonly Entry[]): Set<Finding> {
  const known = new Set<Finding>();
  let unused = entries;
  for (const identity of identities) {
    const groups = groupBy(unused, (entry) => JSON.stringify(identity(entry)));
    for (const finding of findings) {
      if (!known.has(finding) && groups.get(JSON.stringify(identity(entryOf(finding))))?.pop()) known.add(finding);
    }
    unused = [...groups.values()].flat();
  }
  return known;
}

/** Turns the findings that the baseline holds into suppressed ones. */
export function applyBaseline(baseline: string, reports: readonly SourceReport[]): SourceReport[] {
  const entries = readEntries(baseline);
  return reports.map((report) => {
    const { file, findings, suppressed = [] } = report;
    const known = knownAmong(findings.filter(canBeAccepted), entries.get(nameIn(baseline, file)) ?? []);
    return {
      ...report,
      findings: findings.filter((finding) => !known.has(finding)),
      suppressed: [
        ...suppressed,
        ...[...known].map((finding) => ({ ...finding, suppression: { source: 'baseline' } })),
      ],
    };
  });
}
