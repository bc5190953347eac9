import { withDeadline } from '../deadline';
import { limits } from '../limits';
import type { ScalarNode } from '../syntax/nodes';
import type { Template } from '../template/template';
import { count, suggestChoice } from '../text/wording';
import { asNumber, textEquals } from '../values/coercion';
import { isSensitive, nameOf, show } from '../values/naming';
import { formats } from './formats';
import type { Site } from './site';

const compiled = new Map<string, RegExp>();

/** The pack's patterns take at most cubic time, which is too long only for a longer text. */
const longestUnwatched = 500;

export function matchesPattern(pattern: string, text: string): boolean {
  if (text.length <= longestUnwatched) return test(pattern, text);
  return withDeadline(limits.lintMilliseconds, () => test(pattern, text));
}

/** The services' patterns are Java's, whose `$` also matches before the line break that ends a YAML block. */
function test(pattern: string, text: string): boolean {
  let expression = compiled.get(pattern);
  if (!expression) {
    expression = new RegExp(pattern, 'u');
    compiled.set(pattern, expression);
  }
  return expression.test(text) || (text.endsWith('\n') && expression.test(text.slice(0, -1)));
}

/** `GetTemplate` answers with a `?` for each character outside ASCII, so such a text is not what was deployed. */
export const isMangled = ({ context }: Template, text: string): boolean =>
  context.stack !== undefined && text.includes('?');

export function checkScalar(site: Site<ScalarNode>): void {
  const text = site.node.text as string;
  if (!isMangled(site.walk.template, text)) {
    checkChoices(site, text);
    checkForm(site, text);
  }
  checkLength(site, text);
  checkRange(site, text);
}

function checkChoices(site: Site<ScalarNode>, text: string): void {
  const { node, shape } = site;
  const choices = shape.enum ?? shape.enumCaseInsensitive;
  if (!choices || choices.includes(text) || choices.some((choice) => textEquals(text, choice))) return;
  if (shape.enumCaseInsensitive?.some((choice) => choice.toLowerCase() === text.toLowerCase())) return;
  const advice = suggestChoice(isSensitive(node) ? '' : text, choices);
  site.report('enum', `${nameOf(node)} cannot be ${show(node)}.${advice}${explainReading(node)}`);
}

function checkForm(site: Site<ScalarNode>, text: string): void {
  const { node, shape } = site;
  const format = shape.format === undefined ? undefined : formats.get(shape.format);
  if (format && !format.test(text)) {
    site.report('format', `${nameOf(node)} must be ${format.noun}${format.hint}, not ${show(node)}.`);
  } else if (site.via) {
    // Computed values are reported as warnings, which is all that this deserves.
    const caution = format?.caution?.(text);
    if (caution) site.report('format', `${nameOf(node)} is ${show(node)}, which ${caution}.`);
  }
  if (shape.pattern !== undefined && !matchesPattern(shape.pattern, text)) {
    const demand = shape.patternMeaning ? `is not ${shape.patternMeaning}` : `does not match ${shape.pattern}`;
    site.report('pattern', `${nameOf(node)} is ${show(node)}, which ${demand}.${explainReading(node)}`);
  }
}

function checkLength(site: Site<ScalarNode>, text: string): void {
  const { minLength = 0, maxLength = Number.POSITIVE_INFINITY } = site.shape;
  const length = text.length > maxLength ? [...text].length : text.length;
  if (length >= minLength && length <= maxLength) return;
  const bound = length < minLength ? `needs at least ${minLength}` : `may have at most ${maxLength}`;
  site.report(
    'length',
    `${nameOf(site.node)} has ${count(length, 'character')}, and ${bound}.${explainReading(site.node)}`,
  );
}

function checkRange(site: Site<ScalarNode>, text: string): void {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = site.shape;
  const hasBounds = (minimum ?? maximum ?? exclusiveMinimum ?? exclusiveMaximum ?? multipleOf) !== undefined;
  const number = hasBounds ? asNumber(text) : undefined;
  if (number === undefined) return;
  const demand = (words: string): void =>
    site.report('range', `${nameOf(site.node)} must be ${words}, not ${show(site.node)}.`);
  if (minimum !== undefined && number < minimum) demand(`at least ${minimum}`);
  if (maximum !== undefined && number > maximum) demand(`at most ${maximum}`);
  if (exclusiveMinimum !== undefined && number <= exclusiveMinimum) demand(`above ${exclusiveMinimum}`);
  if (exclusiveMaximum !== undefined && number >= exclusiveMaximum) demand(`below ${exclusiveMaximum}`);
  if (multipleOf && Math.abs(number / multipleOf - Math.round(number / multipleOf)) > 1e-9) {
    demand(`a multiple of ${multipleOf}`);
  }
}

/** Says so when YAML read the author's text as something else, as it does with `off` and `0123`. */
function explainReading({ source, start, end, value, text }: ScalarNode): string {
  const written = source.text.slice(start, end);
  if (typeof value === 'string' || written === text || !/^[\w.+-]+$/.test(written)) return '';
  return ` YAML reads it as a ${typeof value}; quote it to keep it as written.`;
}
