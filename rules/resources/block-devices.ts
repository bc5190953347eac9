import type { Resource, Values } from '../../engine/api';

const mappingPaths: Readonly<Record<string, string>> = {
  'AWS::EC2::Instance': 'BlockDeviceMappings.*',
  'AWS::AutoScaling::LaunchConfiguration': 'BlockDeviceMappings.*',
  'AWS::EC2::LaunchTemplate': 'LaunchTemplateData.BlockDeviceMappings.*',
  'AWS::EC2::SpotFleet': 'SpotFleetRequestConfigData.LaunchSpecifications.*.BlockDeviceMappings.*',
  'AWS::OpsWorks::Instance': 'BlockDeviceMappings.*',
};

export const blockDeviceHolders = Object.keys(mappingPaths);

export const blockDevicesOf = (holder: Resource): Values => holder.select(mappingPaths[holder.type] ?? '');
