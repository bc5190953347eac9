import { checkShape, count, type Node, type Problem, type Shape, type Template } from '../../../engine/api';
import { awsRegions } from '../../../engine/schemas/regions';
import type { FunctionName } from '../../../engine/syntax/intrinsics';
import { entriesOf, isCall } from '../../../engine/syntax/nodes';
import type { Call } from '../../../engine/template/usage';
import { show } from '../../../engine/values/naming';
import { closedMap, listOfShape, literal, mapOfShape, text, wholeNumber } from '../shapes';

/** What a function takes: one value, a list of operands, or either. */
interface Signature {
  /** Completes "It takes …". */
  usage: string;
  value?: Shape;
  operands?: readonly Shape[];
  /** How many operands at the end may be left out. */
  optional?: number;
}

/** The functions whose result is known before any resource exists. */
const early: FunctionName[] = ['Ref', 'Fn::FindInMap', 'Fn::If', 'Fn::Join', 'Fn::Select', 'Fn::Sub'];
const earlyText: Shape = { ...text, functions: [...early, 'Fn::Base64', 'Fn::Length', 'Fn::ToJsonString'] };
const list: Shape = { type: ['array'] };

/** `name` is what may stand where CloudFormation itself takes only a written-out string. */
const signaturesWith = (name: Shape): Partial<Record<FunctionName, Signature>> => ({
  Ref: { usage: 'the name of a parameter or resource', value: name },
  'Fn::Base64': { usage: 'a string', value: text },
  'Fn::Cidr': {
    usage: 'a list of an address range, a count and a number of bits',
    operands: [
      { ...text, pattern: '^[\\da-fA-F.:]+/\\d{1,3}$', patternMeaning: 'an address range such as 10.0.0.0/16' },
      wholeNumber(1, 256),
      wholeNumber(1, 128),
    ],
    optional: 1,
  },
  'Fn::FindInMap': {
    usage: "a list of a mapping's name and two keys",
    operands: [earlyText, earlyText, earlyText, closedMap({ DefaultValue: {} }, ['DefaultValue'])],
    optional: 1,
  },
  'Fn::GetAtt': {
    usage: 'a resource and an attribute, as in Bucket.Arn',
    value: { ...name, pattern: '.\\..', patternMeaning: 'a resource and an attribute, as in Bucket.Arn' },
    operands: [name, { ...text, minLength: 1, functions: name === literal ? ['Ref'] : early }],
  },
  'Fn::GetAZs': { usage: "a region, or '' for the stack's own", value: { ...text, enum: ['', ...awsRegions] } },
  'Fn::GetStackOutput': {
    usage: "a map with 'StackName' and 'OutputName'",
    value: closedMap({ StackName: text, OutputName: text, Region: text, RoleArn: text }, ['StackName', 'OutputName']),
  },
  'Fn::If': { usage: "a list of a condition's name and two values", operands: [literal, {}, {}] },
  'Fn::ImportValue': { usage: "an export's name", value: earlyText },
  'Fn::Join': { usage: 'a list of a delimiter and a list of strings', operands: [name, listOfShape(text)] },
  'Fn::Length': { usage: 'a list', value: list },
  'Fn::Select': {
    usage: 'a list of an index and a list',
    operands: [{ ...wholeNumber(0), functions: [...early, 'Fn::Length'] }, list],
  },
  'Fn::Split': { usage: 'a list of a delimiter and a string', operands: [name, text] },
  'Fn::Sub': {
    usage: 'a string, or a list of a string and a map of variables',
    value: literal,
    operands: [literal, mapOfShape(text)],
  },
  'Fn::ToJsonString': { usage: 'a map or a list', value: { type: ['object', 'array'] } },
});

const plainSignatures = signaturesWith(literal);
const extendedSignatures = signaturesWith(earlyText);

const isDefault = (operand: Node): boolean => entriesOf(operand).size === 1 && isCall(operand.get('DefaultValue'));

/** Checks the form of a call's argument. The calls nested in it are checked on their own. */
export function checkSignature(template: Template, { name, argument, when }: Call): Problem[] {
  const signature = (template.hasLanguageExtensions ? extendedSignatures : plainSignatures)[name];
  if (!signature || argument.fn === 'Fn::Transform') return [];
  const { usage, value, operands, optional = 0 } = signature;
  if (argument.text !== undefined && (value === literal || value === text)) return [];
  const misuse = (found: string): Problem[] => [{ node: argument, message: `${name} takes ${usage}, not ${found}.` }];

  if (!operands || argument.kind !== 'list') {
    const violations = value && checkShape(template, argument, value, when);
    const isWrongKind = ({ node, keyword }: { node: Node; keyword: string }): boolean =>
      node === argument && (keyword === 'type' || keyword === 'null') && argument.kind !== 'map';
    return !violations || violations.some(isWrongKind) ? misuse(show(argument)) : violations;
  }
  const { items } = argument;
  if (items.length > operands.length || items.length < operands.length - optional) {
    return misuse(`a list of ${count(items.length, 'item')}`);
  }
  // The branches of Fn::If and a lookup's default are checked as the value that the call stands for, so may be AWS::NoValue.
  const checked =
    name === 'Fn::If' ? items.slice(0, 1) : items.filter((item, index) => !(index === 3 && isDefault(item)));
  return checked.flatMap((item, index) => checkShape(template, item, operands[index] as Shape, when));
}
