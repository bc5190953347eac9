import { dynamicPortIsCheckedOnTrafficPort, dynamicPortStatesTrafficPort } from '../../../../rules/services';
import { testRule } from '../../../../rules/testing';

const ifProd = (yes, no) => ({ 'Fn::If': ['Prod', yes, no] });
const noValue = { Ref: 'AWS::NoValue' };
const at = 'Resources.Group.Properties.HealthCheckPort';

const ecsStack = ({
  hostPort,
  healthPort,
  containerPort = 80,
  name = 'web',
  networkMode,
  link = (id) => ({ Ref: id }),
  conditions = {},
}) => ({
  Parameters: { Stage: { Type: 'String' } },
  Conditions: { Prod: { 'Fn::Equals': [{ Ref: 'Stage' }, 'prod'] }, Dev: { 'Fn::Equals': [{ Ref: 'Stage' }, 'dev'] } },
  Resources: {
    Task: {
      Type: 'AWS::ECS::TaskDefinition',
      Properties: {
        NetworkMode: networkMode,
        ContainerDefinitions: [{ Name: name, PortMappings: [{ ContainerPort: containerPort, HostPort: hostPort }] }],
      },
    },
    Group: { Type: 'AWS::ElasticLoadBalancingV2::TargetGroup', Properties: { HealthCheckPort: healthPort } },
    Service: {
      Type: 'AWS::ECS::Service',
      Condition: conditions.service,
      Properties: {
        TaskDefinition: link('Task', 'TaskDefinitionArn'),
        LoadBalancers: [{ ContainerName: 'web', ContainerPort: 80, TargetGroupArn: link('Group', 'TargetGroupArn') }],
      },
    },
  },
});

testRule(dynamicPortIsCheckedOnTrafficPort, ecsStack, {
  valid: {
    'dynamic port checked on the traffic port': { hostPort: 0, healthPort: 'traffic-port' },
    'fixed host port': { hostPort: 8080, healthPort: 8080 },
    'no host port, with an address of its own': { networkMode: 'awsvpc', healthPort: 80 },
    'no host port, in an unknown mode': { networkMode: { 'Fn::ImportValue': 'mode' }, healthPort: 80 },
    'health port left to its default': { hostPort: 0 },
    'health port unknown until deployment': { hostPort: 0, healthPort: { 'Fn::ImportValue': 'port' } },
    'another container port is the dynamic one': { hostPort: 0, healthPort: 80, containerPort: 81 },
    'another container has the dynamic port': { hostPort: 0, healthPort: 80, name: 'sidecar' },
    'the bad pair can never occur together': { hostPort: ifProd(0, 80), healthPort: ifProd('traffic-port', 80) },
    "the service's condition rules the branch out": {
      hostPort: ifProd(0, 80),
      healthPort: 80,
      conditions: { service: 'Dev' },
    },
  },
  invalid: {
    'fixed health port': [
      { hostPort: 0, healthPort: 80 },
      { at, when: '' },
    ],
    'no host port, on the default bridge': [{ healthPort: 80 }, { at }],
    'ports written as strings': [{ hostPort: '0', containerPort: '80', healthPort: '80' }, { at }],
    'linked by Fn::GetAtt': [{ hostPort: 0, healthPort: 80, link: (...target) => ({ 'Fn::GetAtt': target }) }, { at }],
    'wrong in one branch only': [
      { hostPort: ifProd(0, 80), healthPort: 80 },
      { at, when: 'Prod is true' },
    ],
  },
});

testRule(dynamicPortStatesTrafficPort, ecsStack, {
  valid: { 'fixed host port': { hostPort: 8080 } },
  invalid: {
    'health port omitted': [{ hostPort: 0 }, { at }],
    'health port removed in one branch': [
      { hostPort: 0, healthPort: ifProd('traffic-port', noValue) },
      { when: 'Prod is false' },
    ],
  },
});
