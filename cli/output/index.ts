import { Option } from 'commander';
import { type Format, formats, type Policy } from '../../rules/policy/policy';
import type { RuleSummary } from '../../rules/report/file-report';
import { exitCodeOf } from './exit-code';
import { formatRun } from './format';
import { formatNotes } from './notes';
import type { Run, SourceReport } from './run';
import { save } from './save';
import { isTerminal, print } from './streams';

export type { SourceReport };

export const formatOption = (): Option =>
  new Option('-f, --format <format>', 'how to print findings; a terminal gets "pretty" unless told otherwise').choices(
    formats,
  );

export interface ReportOptions {
  rules: readonly RuleSummary[];
  /** Decides the exit code. */
  policy?: Policy;
  format?: Format;
  outputFile?: string;
  /** Whether a rule ran. By default all did. */
  isOn?: (ruleId: string) => boolean;
  templateCount?: number;
  showSuppressed?: boolean;
}

/** Prints the findings, or writes them to a file, and sets the exit code. */
export async function report(reports: readonly SourceReport[], options: ReportOptions): Promise<void> {
  const { rules, policy = {}, outputFile, isOn = () => true, showSuppressed = false } = options;
  const run: Run = {
    reports: reports.toSorted((a, b) => (a.file < b.file ? -1 : Number(a.file > b.file))),
    rules,
    isOn,
    templateCount: options.templateCount ?? reports.length,
    onTerminal: !outputFile && isTerminal(),
    showSuppressed,
  };
  const text = formatRun(options.format ?? (run.onTerminal ? 'pretty' : 'default'), run);
  if (outputFile) {
    // An empty report is written too, so that an earlier run's findings do not stay behind.
    save(outputFile, text);
  } else {
    await print(text);
  }
  await print(formatNotes(run), 'stderr');
  process.exitCode = exitCodeOf(
    reports.flatMap(({ findings }) => findings),
    policy,
  );
}
