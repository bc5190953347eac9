import { type Resource, type Value, Values } from '../../../engine/api';
import { type Direction, groupRules } from '../../resources/security-groups';

/** Traffic that a security group lets in from every address, or out to it. */
export interface Opening {
  /** The address range, under the conditions in which the whole rule holds. */
  range: Value;
  from: number;
  to: number;
}

const lastPort = 65535;

export const isEveryAddress = (range: Value): boolean => range.matches(/\/0$/);

export const isEveryPort = ({ from, to }: Opening): boolean => from <= 1 && to >= lastPort;

const finders = {
  Ingress: (resource: Resource): Opening[] => findOpenings(resource, 'Ingress'),
  Egress: (resource: Resource): Opening[] => findOpenings(resource, 'Egress'),
};

export const openings = (resource: Resource, direction: Direction): readonly Opening[] =>
  resource.derive(finders[direction]);

function findOpenings(resource: Resource, direction: Direction): Opening[] {
  return groupRules(resource, direction).all.flatMap((rule) =>
    Values.of(rule.select('CidrIp'), rule.select('CidrIpv6'))
      .filter(isEveryAddress)
      .all.flatMap((range) =>
        rule
          .given(range)
          .select('IpProtocol')
          .all.flatMap((protocol) => portsOf(rule, range, protocol)),
      ),
  );
}

function portsOf(rule: Value, range: Value, protocol: Value): Opening[] {
  const opening = ({ when }: Value, from: number, to: number): Opening[] =>
    range.under([when]).all.map((narrowed) => ({ range: narrowed, from, to }));
  if (protocol.matches(/^(-1|all)$/i)) return opening(protocol, 0, lastPort);
  if (!protocol.matches(/^(tcp|udp|6|17)$/i)) return [];
  return rule
    .given(protocol)
    .select('FromPort')
    .all.flatMap((from) =>
      rule
        .given(from)
        .select('ToPort')
        .all.flatMap((to) =>
          from.number === undefined || to.number === undefined ? [] : opening(to, from.number, to.number),
        ),
    );
}
