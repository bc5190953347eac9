import { absentOr, defineRule } from '../../../engine/api';
import { misshapen, required } from '../support/demands';
import { varying } from '../support/examples';

const certificate = 'arn:aws:acm:us-east-1:123456789012:certificate/12345678-1234-1234-1234-123456789012';

export const secureListenerHasCertificate = defineRule({
  id: 'E3676',
  summary: 'An HTTPS or TLS listener needs a certificate',
  why: 'The load balancer ends the encrypted connection, so it must have one to present.',
  resource: 'AWS::ElasticLoadBalancingV2::Listener',
  examples: { bad: 'Protocol: HTTPS', good: `Protocol: HTTPS\nCertificates:\n  - CertificateArn: ${certificate}` },
  check: (listener) => required(listener.where('Protocol', ['HTTPS', 'TLS']), 'Certificates', 'for HTTPS and TLS'),
});

export const secureClassicListenerHasCertificate = defineRule({
  id: 'E3679',
  summary: "A Classic Load Balancer's HTTPS or SSL listener needs a certificate",
  why: 'The load balancer ends the encrypted connection, so it must have one to present.',
  resource: 'AWS::ElasticLoadBalancing::LoadBalancer',
  examples: varying((more) => `Listeners:\n  - Protocol: HTTPS\n    ${more}`, {
    bad: '',
    good: `SSLCertificateId: ${certificate}`,
  }),
  check: (balancer) =>
    required(
      balancer.select('Listeners.*').where('Protocol', /^(https|ssl)$/i),
      'SSLCertificateId',
      'for HTTPS and SSL',
    ),
});

export const applicationBalancerSpansZones = defineRule({
  id: 'E3680',
  summary: 'An Application Load Balancer needs at least two subnets',
  why: 'It must span two availability zones.',
  resource: 'AWS::ElasticLoadBalancingV2::LoadBalancer',
  examples: { bad: 'Subnets: [subnet-11111111]', good: 'Subnets: [subnet-11111111, subnet-22222222]' },
  check: (resource) => {
    const balancer = resource.where('Type', absentOr('application'));
    return misshapen([...balancer.select('Subnets'), ...balancer.select('SubnetMappings')], { minItems: 2 });
  },
});
