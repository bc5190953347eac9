import { levelOf } from '../../engine/rule/finding';
import { findingLines } from '../alerts/text';
import type { Alert } from '../model/alert';
import { clip } from '../text';

export const chatFormatSettingName = 'CFN_SCAN_CHAT_FORMAT';

const icons = { error: ':rotating_light:', warning: ':warning:', info: ':white_check_mark:' };

/**
 * Slack and Teams share no escape syntax. So the characters that start a mention or a link, or that end a code block,
 * are swapped for lookalikes.
 */
const lookalikes: Record<string, string> = { '<': '‹', '>': '›', '[': '［', ']': '］', '@': '＠', '`': 'ˋ' };

const inert = (text: string): string => text.replace(/[<>[\]@`]/g, (character) => lookalikes[character] as string);

/** An alert as the custom notification that Amazon Q Developer posts to Slack and Teams. */
export function chatMessage(alert: Alert): string {
  const lines = [alert.summary, ...findingLines(alert)];
  return JSON.stringify({
    version: '1.0',
    source: 'custom',
    id: alert.id,
    content: {
      textType: 'client-markdown',
      title: clip(`${icons[levelOf(alert.severity)]} ${inert(alert.title)}`, 250),
      description: `\`\`\`\n${clip(inert(lines.join('\n')), 7900)}\n\`\`\``,
      nextSteps: alert.link ? [`See it in the dashboard: ${alert.link}`] : undefined,
      keywords: ['cfn-scan', alert.kind, alert.severity],
    },
    // A target's recovery is posted in the thread of its failure.
    metadata: { threadId: alert.target?.id, eventType: alert.kind },
  });
}
