import { absentOr, defineRule, isNot, satisfies, Values } from '../../../engine/api';
import { defineSafeguardRule, possibly } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';

const customOrigins = 'DistributionConfig.Origins.*.CustomOriginConfig';

export const viewersUseTls = defineSettingRule({
  id: 'SEC410',
  severity: 'medium',
  summary: 'CloudFront should not serve plain HTTP',
  why: 'Cookies can be read, and pages and scripts changed, on the way to the viewer.',
  remedy: 'Set ViewerProtocolPolicy to redirect-to-https or https-only.',
  aliases: ['CKV_AWS_34', 'CloudFront.3'],
  resource: 'AWS::CloudFront::Distribution',
  property: [
    'DistributionConfig.DefaultCacheBehavior.ViewerProtocolPolicy',
    'DistributionConfig.CacheBehaviors.*.ViewerProtocolPolicy',
  ],
  expect: isNot('allow-all'),
  examples: {
    bad: 'DistributionConfig: { DefaultCacheBehavior: { ViewerProtocolPolicy: allow-all } }',
    good: 'DistributionConfig: { DefaultCacheBehavior: { ViewerProtocolPolicy: redirect-to-https } }',
  },
});

export const viewersUseCurrentTls = defineSettingRule({
  id: 'SEC411',
  severity: 'medium',
  summary: 'CloudFront should not accept TLS 1.0 or 1.1',
  why: 'Both are withdrawn, and let an attacker on the path choose weaker ciphers.',
  remedy: 'Set MinimumProtocolVersion to TLSv1.2_2021 or later.',
  aliases: ['CKV_AWS_174', 'W70', 'AwsSolutions-CFR4', 'CloudFront.15'],
  resource: 'AWS::CloudFront::Distribution',
  only: (distribution) =>
    distribution
      .having('DistributionConfig.ViewerCertificate')
      .where('DistributionConfig.ViewerCertificate.CloudFrontDefaultCertificate', absentOr(false)),
  property: 'DistributionConfig.ViewerCertificate.MinimumProtocolVersion',
  expect: satisfies('require TLS 1.2 or later', /^TLSv1\.[2-9]/).andSet(),
  examples: {
    bad: 'DistributionConfig: { ViewerCertificate: { MinimumProtocolVersion: TLSv1 } }',
    good: 'DistributionConfig: { ViewerCertificate: { MinimumProtocolVersion: TLSv1.2_2021 } }',
  },
});

export const distributionHasOwnCertificate = defineSafeguardRule({
  id: 'SEC412',
  severity: 'low',
  summary: 'CloudFront should use a certificate of your own',
  why: 'With the default certificate it accepts TLS 1.0, whatever MinimumProtocolVersion says.',
  remedy: 'Give the distribution a domain name and an ACM certificate.',
  aliases: ['CKV_AWS_174', 'W70', 'AwsSolutions-CFR4', 'CloudFront.7'],
  resource: 'AWS::CloudFront::Distribution',
  safeguards: (distribution) => [
    possibly(distribution, 'DistributionConfig.ViewerCertificate').where(
      'CloudFrontDefaultCertificate',
      (isDefault) => !isDefault.is(true),
    ),
  ],
  at: 'DistributionConfig.ViewerCertificate',
  message: 'The default certificate accepts TLS 1.0. Use one from ACM.',
  examples: {
    bad: 'DistributionConfig: { ViewerCertificate: { CloudFrontDefaultCertificate: true } }',
    good: `
      DistributionConfig:
        ViewerCertificate: { AcmCertificateArn: 'arn:aws:acm:us-east-1:111122223333:certificate/example' }`,
  },
});

export const originsUseTls = defineSettingRule({
  id: 'SEC413',
  severity: 'medium',
  summary: 'CloudFront should reach its origins over HTTPS',
  why: 'Otherwise requests that viewers encrypted cross the internet in clear.',
  remedy: 'Set OriginProtocolPolicy to https-only.',
  aliases: ['AwsSolutions-CFR5', 'CloudFront.9'],
  resource: 'AWS::CloudFront::Distribution',
  property: `${customOrigins}.OriginProtocolPolicy`,
  expect: isNot('http-only'),
  examples: {
    bad: 'DistributionConfig: { Origins: [{ CustomOriginConfig: { OriginProtocolPolicy: http-only } }] }',
    good: 'DistributionConfig: { Origins: [{ CustomOriginConfig: { OriginProtocolPolicy: https-only } }] }',
  },
});

export const originsUseCurrentTls = defineSettingRule({
  id: 'SEC414',
  severity: 'low',
  summary: 'CloudFront should not offer withdrawn protocols to its origins',
  why: 'An origin that still speaks SSL 3 or TLS 1.0 will be reached over them, unnoticed.',
  remedy: 'List only TLSv1.2 in OriginSSLProtocols.',
  aliases: ['AwsSolutions-CFR5', 'CloudFront.10'],
  resource: 'AWS::CloudFront::Distribution',
  property: `${customOrigins}.OriginSSLProtocols.*`,
  expect: isNot('SSLv3', 'TLSv1', 'TLSv1.1'),
  examples: {
    bad: 'DistributionConfig: { Origins: [{ CustomOriginConfig: { OriginSSLProtocols: [SSLv3] } }] }',
    good: 'DistributionConfig: { Origins: [{ CustomOriginConfig: { OriginSSLProtocols: [TLSv1.2] } }] }',
  },
});

export const apiDomainUsesCurrentTls = defineSettingRule({
  id: 'SEC415',
  severity: 'medium',
  summary: 'The domain name of an API should not accept TLS 1.0',
  why: 'It is withdrawn, and lets an attacker on the path choose weaker ciphers.',
  remedy: 'Set SecurityPolicy to TLS_1_2 or a later policy.',
  aliases: ['W62'],
  properties: {
    'AWS::ApiGateway::DomainName': 'SecurityPolicy',
    'AWS::ApiGatewayV2::DomainName': 'DomainNameConfigurations.*.SecurityPolicy',
    'AWS::Serverless::Api': 'Domain.SecurityPolicy',
    'AWS::Serverless::HttpApi': 'Domain.SecurityPolicy',
  },
  expect: isNot('TLS_1_0'),
  examples: { bad: 'SecurityPolicy: TLS_1_0', good: 'SecurityPolicy: TLS_1_2' },
});

export const integrationUsesTls = defineRule({
  id: 'SEC416',
  severity: 'medium',
  summary: 'An API should reach a back end on the internet over HTTPS',
  why: 'Otherwise requests and their credentials leave API Gateway in clear.',
  remedy: 'Use an https URL, or a VPC link.',
  resource: ['AWS::ApiGateway::Method', 'AWS::ApiGatewayV2::Integration'],
  check: (route) =>
    Values.of(route.select('Integration'), [route])
      .where('ConnectionType', absentOr('INTERNET'))
      .flatMap((integration) => Values.of(integration.select('Uri'), integration.select('IntegrationUri')))
      .filter(({ sketch }) => sketch.startsWith('http://'))
      .problems('The back end is called over plain HTTP. Use HTTPS.'),
  examples: {
    bad: "Integration: { Type: HTTP_PROXY, Uri: 'http://orders.example.com' }",
    good: "Integration: { Type: HTTP_PROXY, Uri: 'https://orders.example.com' }",
  },
});

export const subscriptionUsesTls = defineSettingRule({
  id: 'SEC417',
  severity: 'medium',
  summary: 'A topic should not deliver over plain HTTP',
  why: 'Its messages, and the link that confirms the subscription, cross the internet in clear.',
  remedy: 'Set Protocol to https.',
  properties: { 'AWS::SNS::Subscription': 'Protocol', 'AWS::SNS::Topic': 'Subscription.*.Protocol' },
  expect: isNot('http'),
  examples: { bad: 'Protocol: http', good: 'Protocol: https' },
});

export const callbackUsesTls = defineSettingRule({
  id: 'SEC418',
  severity: 'medium',
  summary: 'A user pool client should not send sign-ins back over plain HTTP',
  why: 'The redirect carries the code or the token that signs the user in.',
  remedy: 'Use https URLs. Only localhost may use http.',
  resource: 'AWS::Cognito::UserPoolClient',
  property: 'CallbackURLs.*',
  expect: satisfies('use HTTPS', /^(?!http:)|^http:\/\/(?:localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/),
  examples: {
    bad: "CallbackURLs: ['http://shop.example.com/signed-in']",
    good: "CallbackURLs: ['https://shop.example.com/signed-in']",
  },
});

export const certificateKeyIsLong = defineSettingRule({
  id: 'SEC419',
  severity: 'medium',
  summary: 'A certificate should not have a 1024-bit RSA key',
  why: 'Keys of that size are within reach of a determined attacker, and clients refuse them.',
  remedy: 'Use RSA_2048 or an elliptic curve.',
  aliases: ['ACM.2'],
  resource: 'AWS::CertificateManager::Certificate',
  property: 'KeyAlgorithm',
  expect: isNot('RSA_1024'),
  examples: { bad: 'KeyAlgorithm: RSA_1024', good: 'KeyAlgorithm: EC_prime256v1' },
});
