import { itemsOf, type Node } from '../syntax/nodes';
import { asBoolean, splitList } from '../values/coercion';
import type { TemplateContext } from './context';

export const declaresNoEcho = (declaration: Node | undefined): boolean =>
  asBoolean(declaration?.get('NoEcho')?.text) === true;

export class Parameter {
  readonly type: string;
  readonly isNoEcho: boolean;
  /** What is passed is the name of an SSM parameter, and not the value. */
  readonly isFromSsm: boolean;
  readonly isList: boolean;
  readonly allowedValues: readonly string[];
  readonly defaultValue: string | undefined;
  /** The value of this deployment, where it is given and may be shown. */
  readonly value: string | undefined;

  constructor(
    readonly name: string,
    readonly node: Node,
    { parameters = {}, stack }: TemplateContext,
  ) {
    this.type = node.get('Type')?.text ?? '';
    this.isNoEcho = declaresNoEcho(node);
    this.isFromSsm = this.type.startsWith('AWS::SSM::Parameter::Value<');
    this.isList = /List<|CommaDelimitedList/.test(this.type);
    this.allowedValues = itemsOf(node.get('AllowedValues'))
      .map(({ text }) => text)
      .filter((text) => text !== undefined);
    this.defaultValue = node.get('Default')?.text;
    // Only a running stack knows what an SSM name stands for.
    const isUsable = Object.hasOwn(parameters, name) && !this.isNoEcho && (!this.isFromSsm || stack !== undefined);
    this.value = isUsable ? parameters[name] : undefined;
  }

  /** What the constraints apply to: each item of a list, or else the value. The name of an SSM parameter is no list. */
  itemsIn(value: string): string[] {
    return this.isList && !this.isFromSsm ? splitList(value) : [value];
  }

  /** Every value that a `Ref` can yield, where the template limits them. */
  get domain(): ReadonlySet<string> | undefined {
    return this.allowedValues.length > 0 && !this.isFromSsm && !this.isList ? new Set(this.allowedValues) : undefined;
  }
}
