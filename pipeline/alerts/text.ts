import { printable } from '../../rules/report/printable';
import type { Alert } from '../model/alert';
import type { FindingBrief } from '../model/finding';

const findingLine = ({ line, ruleId, severity, logicalId, message }: FindingBrief): string =>
  printable(`line ${line}: ${ruleId} (${severity}) ${logicalId ? `${logicalId}: ` : ''}${message}`);

export const findingLines = ({ findings = [], moreFindings }: Alert): string[] => [
  ...findings.map(findingLine),
  ...(moreFindings ? [`and ${moreFindings} more`] : []),
];

export const headlineOf = ({ title, severity }: Alert): string =>
  severity === 'critical' ? `[critical] ${title}` : title;

/** An alert as plain text, for email and the terminal. */
export function alertText(alert: Alert): string {
  const { summary, link } = alert;
  const paragraphs = [
    [headlineOf(alert), ...summary.split('\n')].map(printable),
    findingLines(alert).map((line) => `  ${line}`),
    [link ?? ''],
  ];
  return paragraphs
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n');
}
