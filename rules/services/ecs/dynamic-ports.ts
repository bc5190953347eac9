import { absentOr, defineRule, type Matcher, type Resource, Values } from '../../../engine/api';

/** The target groups that balance a container port, in a task definition of these network modes, with such a host port. */
function targetGroups(service: Resource, networkMode: Matcher, hostPort: Matcher): Values<Resource> {
  return service.select('LoadBalancers.*').flatMap((balancer) => {
    const ports = service
      .given(balancer)
      .follow('TaskDefinition', 'AWS::ECS::TaskDefinition')
      .where('NetworkMode', networkMode)
      .select('ContainerDefinitions.*')
      .where('Name', balancer.select('ContainerName'))
      .select('PortMappings.*')
      .where('ContainerPort', balancer.select('ContainerPort'))
      .where('HostPort', hostPort);
    return balancer.given(ports).follow('TargetGroupArn', 'AWS::ElasticLoadBalancingV2::TargetGroup');
  });
}

/** In these two modes the host port is always the container's. */
const onHostPortZero = (service: Resource): Values<Resource> =>
  targetGroups(service, (mode) => !mode.is('awsvpc', 'host'), 0);

/** On a bridge, no host port means the same as 0. A service with a network configuration is not meant for one. */
const onOmittedHostPort = (service: Resource): Values<Resource> =>
  service
    .lacking('NetworkConfiguration')
    .flatMap((bridged) => targetGroups(bridged, absentOr('bridge'), ({ isAbsent }) => isAbsent));

const serviceWith = (groupProperty: string): string => `
  Resources:
    Task:
      Type: AWS::ECS::TaskDefinition
      Properties:
        ContainerDefinitions:
          - Name: web
            Image: nginx
            PortMappings: [{ ContainerPort: 80, HostPort: 0 }]
    Group:
      Type: AWS::ElasticLoadBalancingV2::TargetGroup
      Properties:
        ${groupProperty}
    Service:
      Type: AWS::ECS::Service
      Properties:
        TaskDefinition: !Ref Task
        LoadBalancers: [{ ContainerName: web, ContainerPort: 80, TargetGroupArn: !Ref Group }]`;

export const dynamicPortIsCheckedOnTrafficPort = defineRule({
  id: 'E3049',
  summary: 'A dynamic host port needs health checks on the traffic port',
  why: 'With host port 0, or none on a bridge, each task listens on a port picked at launch, so a check on a fixed port never reaches it.',
  resource: 'AWS::ECS::Service',
  examples: { bad: serviceWith('HealthCheckPort: 80'), good: serviceWith('HealthCheckPort: traffic-port') },
  check: (service) =>
    Values.of(onHostPortZero(service), onOmittedHostPort(service))
      .select('HealthCheckPort')
      .differingFrom('traffic-port')
      .problems(`Use 'traffic-port': the service '${service.logicalId}' gets its host port at launch.`),
});

export const dynamicPortStatesTrafficPort = defineRule({
  id: 'W3049',
  summary: 'A target group for a dynamic host port should state that it checks the traffic port',
  why: 'An omitted HealthCheckPort defaults to traffic-port, so the service works, but only through that default.',
  resource: 'AWS::ECS::Service',
  examples: { bad: serviceWith('HealthCheckPath: /health'), good: serviceWith('HealthCheckPort: traffic-port') },
  check: (service) =>
    onHostPortZero(service)
      .absent('HealthCheckPort')
      .problems(`Set 'HealthCheckPort' to 'traffic-port': the service '${service.logicalId}' depends on that default.`),
});
