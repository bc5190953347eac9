import { defineRule } from '../../../engine/api';
import { blockDeviceHolders, blockDevicesOf } from '../../resources/block-devices';
import { unlike } from '../support/comparisons';
import { bounded, ignored, type Range, required } from '../support/demands';
import { varying } from '../support/examples';

const iopsRanges: Readonly<Record<string, Range>> = { io1: [100, 64_000], io2: [100, 256_000], gp3: [3000, 80_000] };

const device = (settings: string): string => `BlockDeviceMappings:\n  - { DeviceName: /dev/sdf, ${settings} }`;

export const iopsSuitVolumeType = defineRule({
  id: 'E3671',
  summary: "A block device's IOPS must suit its volume type",
  why: 'io1 and io2 volumes have no default, and each type has its own range.',
  resource: blockDeviceHolders,
  examples: varying(device, { bad: 'Ebs: { VolumeType: io2 }', good: 'Ebs: { VolumeType: io2, Iops: 1000 }' }),
  check: (resource) => {
    const volumes = blockDevicesOf(resource).select('Ebs');
    return [
      ...required(volumes.where('VolumeType', ['io1', 'io2']), 'Iops', 'for io1 and io2 volumes'),
      ...Object.entries(iopsRanges).flatMap(([type, range]) =>
        bounded(volumes.where('VolumeType', type), 'Iops', range, `for ${type} volumes`),
      ),
    ];
  },
});

export const iopsAreNotIgnored = defineRule({
  id: 'W3671',
  summary: 'A block device should not set IOPS for a volume type that ignores them',
  why: 'Only gp3, io1 and io2 volumes have provisioned IOPS.',
  resource: blockDeviceHolders,
  examples: varying((type) => device(`Ebs: { VolumeType: ${type}, Iops: 4000 }`), { bad: 'gp2', good: 'gp3' }),
  check: (resource) =>
    ignored(
      blockDevicesOf(resource)
        .select('Ebs')
        .where('VolumeType', /^(gp2|st1|sc1|standard)$/i),
      'Iops',
      'on this type of volume',
    ),
});

export const virtualNameIsEphemeral = defineRule({
  id: 'E3715',
  summary: 'An instance store volume must be named ephemeral0 to ephemeral23',
  why: "EC2 knows an instance's local disks only by those names.",
  resource: blockDeviceHolders,
  examples: varying(device, { bad: 'VirtualName: scratch', good: 'VirtualName: ephemeral0' }),
  check: (resource) =>
    blockDevicesOf(resource)
      .lacking('Ebs')
      .select('VirtualName')
      .filter(unlike(/^ephemeral(1?\d|2[0-3])$/))
      .problems(({ shown }) => `'VirtualName' must be one of 'ephemeral0' to 'ephemeral23', not ${shown}.`),
});

export const virtualNameIsNotIgnored = defineRule({
  id: 'W3698',
  summary: 'An EBS block device should not have a virtual name',
  why: 'A virtual name picks an instance store volume, and EC2 ignores it beside Ebs.',
  resource: blockDeviceHolders,
  examples: varying(device, {
    bad: 'VirtualName: ephemeral0, Ebs: { VolumeSize: 20 }',
    good: 'Ebs: { VolumeSize: 20 }',
  }),
  check: (resource) => ignored(blockDevicesOf(resource).having('Ebs'), 'VirtualName', "beside 'Ebs'"),
});
