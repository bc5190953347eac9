import { fargateSizeIsOffered } from '../../../../rules/services';
import { testRule } from '../../../../rules/testing';
import { at, ifProd, noValue, ref, resource, testProperties, testStack, unknown } from '../templates';

testProperties(
  'E3047',
  'ECS::TaskDefinition',
  {
    valid: {
      units: ['.25 vCPU', '0.5GB'],
      'the largest of a range': [8192, '60 GB'],
      'sizes that change together': [ifProd(4096, 256), ifProd(8192, 512)],
      unknown: [unknown, 3],
    },
    invalid: {
      'between two steps': [[8192, '17 GB'], at('')],
      'in one branch': [[ifProd(4096, 256), 512], { when: 'Prod is true' }],
    },
  },
  ([Cpu, Memory]) => ({ RequiresCompatibilities: ['EC2', 'FARGATE'], Cpu, Memory }),
);

const sizedBy = ({ cpuKey = 'Cpu', defaults = [] }) => ({
  Parameters: { Cpu: { Type: 'String', Default: defaults[0] }, Memory: { Type: 'String', Default: defaults[1] } },
  Mappings: {
    Sizes: { small: { Cpu: 256, Memory: 512 }, large: { Cpu: 4096, Memory: cpuKey === 'Cpu' ? 8192 : 512 } },
  },
  Resources: {
    Task: resource('ECS::TaskDefinition', {
      RequiresCompatibilities: ['FARGATE'],
      Cpu: { 'Fn::FindInMap': ['Sizes', ref(cpuKey), 'Cpu'] },
      Memory: { 'Fn::FindInMap': ['Sizes', ref('Memory'), 'Memory'] },
    }),
  },
});

testRule(fargateSizeIsOffered, sizedBy, {
  valid: { 'two parameters, which whoever deploys must pair': { defaults: ['small', 'small'] } },
  invalid: {
    'two defaults that do not pair': [
      { defaults: ['small', 'large'] },
      { when: "Cpu is 'small' and Memory is 'large'" },
    ],
    'one parameter, with a value that never works': [{ cpuKey: 'Memory' }, { when: "Memory is 'large'" }],
  },
});

testProperties('E3048', 'ECS::TaskDefinition', {
  valid: {
    'sized only where it needs Fargate': {
      RequiresCompatibilities: [ifProd('FARGATE', 'EC2')],
      NetworkMode: ifProd('awsvpc', 'bridge'),
      Cpu: ifProd(256, noValue),
      Memory: 512,
    },
  },
  invalid: {
    'an odd size in bridge mode': [
      { RequiresCompatibilities: ['FARGATE'], NetworkMode: 'bridge', Cpu: 300, Memory: 512 },
      at('NetworkMode'),
      at('Cpu'),
    ],
  },
});

testProperties(
  'E3042',
  'ECS::TaskDefinition',
  {
    valid: {
      'essential by default': [{ Essential: false }, { Name: 'web' }],
      'an unknown container': [{ Essential: false }, unknown],
    },
    invalid: {
      'the essential one is conditional': [
        [{ Essential: false }, ifProd({ Name: 'web' }, noValue)],
        { when: 'Prod is false' },
      ],
    },
  },
  (ContainerDefinitions) => ({ ContainerDefinitions }),
);

testStack(
  'E3054',
  (task) => ({
    Subject: resource('ECS::TaskDefinition', task),
    Service: resource('ECS::Service', { LaunchType: 'FARGATE', TaskDefinition: ref('Subject') }),
  }),
  {
    valid: { awsvpc: { NetworkMode: 'awsvpc' }, 'an unknown list': { RequiresCompatibilities: unknown } },
    invalid: { 'nothing said': [{ Family: 'web' }, at('RequiresCompatibilities')] },
  },
);

testProperties(
  'E3044',
  'ECS::Service',
  {
    valid: { 'a daemon that ECS deploys': 'ECS' },
    invalid: { 'a daemon that CodeDeploy deploys': ['CODE_DEPLOY', at('SchedulingStrategy')] },
  },
  (Type) => ({ SchedulingStrategy: 'DAEMON', DeploymentController: { Type } }),
);
