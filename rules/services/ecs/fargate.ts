import { defineRule, listOf, type Problem, type Resource, type Value, type Values } from '../../../engine/api';
import { forbidden, limitedTo, required } from '../support/demands';
import { varying } from '../support/examples';
import { serviceAndTask } from './examples';

const taskType = 'AWS::ECS::TaskDefinition';
const onFargate = 'on Fargate';

const gigabytes = (from: number, to: number, step: number): number[] =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => (from + index * step) * 1024);

/** By CPU units, the memory sizes in MiB. */
const memorySizes = new Map<number, () => number[]>([
  [256, () => [512, 1024, 2048]],
  [512, () => gigabytes(1, 4, 1)],
  [1024, () => gigabytes(2, 8, 1)],
  [2048, () => gigabytes(4, 16, 1)],
  [4096, () => gigabytes(8, 30, 1)],
  [8192, () => gigabytes(16, 60, 4)],
  [16384, () => gigabytes(32, 120, 8)],
]);

/** CPU units or MiB, from `512`, `0.5 vCPU` or `0.5GB`. Not a number for anything else. */
function unitsOf({ text = '' }: Value): number {
  const [, amount, unit] = /^([\d.]+) *(vcpu|gb)?$/i.exec(text) ?? [];
  return Number(amount) * (unit ? 1024 : 1);
}

/** Sizes have grown by doubling, so the next one is given the benefit of the doubt. */
const nextCpuSize = 32768;

const fargateTasks = (task: Resource): Values => task.where('RequiresCompatibilities.*', 'FARGATE');

const fargateTask = (size: string): string => `RequiresCompatibilities: [FARGATE]\nNetworkMode: awsvpc\n${size}`;

export const fargateSizeIsOffered = defineRule({
  id: 'E3047',
  summary: 'A Fargate task must pair its CPU with a memory size that Fargate offers',
  why: 'Each CPU size comes with a fixed range of memory sizes.',
  resource: taskType,
  examples: varying(fargateTask, { bad: 'Cpu: 256\nMemory: 4096', good: 'Cpu: 512\nMemory: 4096' }),
  *check(task) {
    for (const cpu of fargateTasks(task).select('Cpu')) {
      if (cpu.text === undefined || unitsOf(cpu) === nextCpuSize) continue;
      const sizes = memorySizes.get(unitsOf(cpu))?.() ?? [];
      const advice = sizes.length > 0 ? ` With that CPU it takes ${listOf(sizes)}.` : '';
      for (const memory of task.given(cpu).select('Memory')) {
        if (memory.text === undefined || sizes.includes(unitsOf(memory))) continue;
        yield* task
          .given(memory)
          .problems(`Fargate has no size with 'Cpu' ${cpu.shown} and 'Memory' ${memory.shown}.${advice}`);
      }
    }
  },
});

const checkLogDrivers = (tasks: Values): Problem[] =>
  limitedTo(
    tasks,
    'ContainerDefinitions.*.LogConfiguration.LogDriver',
    ['awslogs', 'splunk', 'awsfirelens'],
    onFargate,
  );

export const fargateTaskIsComplete = defineRule({
  id: 'E3048',
  summary: 'A Fargate task needs a size and awsvpc networking, and only settings that Fargate supports',
  why: 'ECS checks a task definition against each launch type that it requires, and refuses to register a misfit.',
  resource: taskType,
  examples: varying(fargateTask, { bad: 'Memory: 512', good: 'Cpu: 256\nMemory: 512' }),
  check: (task) => {
    const tasks = fargateTasks(task);
    return [
      ...required(tasks, ['NetworkMode', 'Cpu', 'Memory'], onFargate),
      ...limitedTo(tasks, 'NetworkMode', ['awsvpc'], onFargate),
      ...forbidden(tasks.having('PlacementConstraints.0'), 'PlacementConstraints', onFargate),
      ...checkLogDrivers(tasks),
      ...tasks
        .select('Cpu')
        .filter((cpu) => cpu.text !== undefined && !memorySizes.has(unitsOf(cpu)) && unitsOf(cpu) !== nextCpuSize)
        .problems(({ shown }) => `'Cpu' must be ${listOf(memorySizes.keys())} ${onFargate}, not ${shown}.`),
    ];
  },
});

const tasksOnFargate = (service: Resource): Values<Resource> =>
  service.where('LaunchType', 'FARGATE').follow('TaskDefinition', taskType);

export const fargateServiceHasFargateTask = defineRule({
  id: 'E3054',
  summary: 'A Fargate service needs a task definition that can run on Fargate',
  why: 'ECS refuses a service whose task definition does not support its launch type.',
  resource: 'AWS::ECS::Service',
  examples: varying((type) => serviceAndTask('LaunchType: FARGATE', `RequiresCompatibilities: [${type}]`), {
    bad: 'EC2',
    good: 'FARGATE',
  }),
  check: (service) =>
    tasksOnFargate(service)
      // ECS works out for itself that an awsvpc task may suit Fargate.
      .where('NetworkMode', (mode) => mode.isAbsent || mode.differsFrom('awsvpc'))
      .flatMap((task) =>
        task.unless(
          task.at('RequiresCompatibilities.*').filter((type) => !type.isAbsent && !type.differsFrom('FARGATE')),
        ),
      )
      .at('RequiresCompatibilities')
      .problems(
        `'RequiresCompatibilities' must list 'FARGATE': the service '${service.logicalId}' runs this task there.`,
      ),
});

export const fargateServiceHasSupportedLogDrivers = defineRule({
  id: 'E3713',
  summary: 'The task of a Fargate service must use a log driver that Fargate has',
  why: 'Fargate has only the awslogs, splunk and awsfirelens drivers.',
  resource: 'AWS::ECS::Service',
  examples: varying(
    (driver) =>
      serviceAndTask('LaunchType: FARGATE', `ContainerDefinitions: [{ LogConfiguration: { LogDriver: ${driver} } }]`),
    { bad: 'syslog', good: 'awsfirelens' },
  ),
  check: (service) => checkLogDrivers(tasksOnFargate(service)),
});

export const fargateServiceRunsReplicas = defineRule({
  id: 'E3044',
  summary: 'A service on Fargate, or one that ECS does not deploy itself, must use the REPLICA scheduling strategy',
  why: 'DAEMON runs one task on each container instance, and Fargate has none. Only the ECS controller deploys a daemon.',
  resource: 'AWS::ECS::Service',
  examples: varying((strategy) => `LaunchType: FARGATE\nSchedulingStrategy: ${strategy}`, {
    bad: 'DAEMON',
    good: 'REPLICA',
  }),
  check: (service) => [
    ...limitedTo(service.where('LaunchType', 'FARGATE'), 'SchedulingStrategy', ['REPLICA'], onFargate),
    ...limitedTo(
      service.where('DeploymentController.Type', ['CODE_DEPLOY', 'EXTERNAL']),
      'SchedulingStrategy',
      ['REPLICA'],
      "with this 'DeploymentController'",
    ),
  ],
});
