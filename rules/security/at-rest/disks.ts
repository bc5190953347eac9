import { defineRule, is, isNot } from '../../../engine/api';
import { blockDeviceHolders, blockDevicesOf } from '../../resources/block-devices';
import { leavingOut } from '../support/safeguards';
import { defineSettingRule } from '../support/setting-rule';

export const volumeIsEncrypted = defineSettingRule({
  id: 'SEC310',
  severity: 'medium',
  summary: 'An EBS volume should be encrypted',
  why: 'Unless the account encrypts by default, its snapshots are in clear and can be made public.',
  remedy: 'Set Encrypted to true.',
  aliases: ['CKV_AWS_3', 'F1', 'AwsSolutions-EC26', 'EC2.3'],
  resource: 'AWS::EC2::Volume',
  only: (volume) => leavingOut(volume, 'SnapshotId'),
  property: 'Encrypted',
  expect: is(true),
  examples: { bad: 'Size: 100', good: '{ Size: 100, Encrypted: true }' },
});

export const instanceDisksAreEncrypted = defineRule({
  id: 'SEC311',
  severity: 'medium',
  summary: 'The disks that an instance is launched with should be encrypted',
  why: 'They hold its keys, logs and swap, in clear unless the image or the account says otherwise.',
  remedy: 'Set Ebs.Encrypted to true in each block device mapping.',
  aliases: ['CKV_AWS_8', 'AwsSolutions-EC26', 'EC2.173', 'EC2.181'],
  // An OpsWorks mapping has no setting for encryption.
  resource: blockDeviceHolders.filter((type) => type !== 'AWS::OpsWorks::Instance'),
  check: (launcher) =>
    blockDevicesOf(launcher)
      .select('Ebs')
      .flatMap((disk) => leavingOut(disk, 'SnapshotId'))
      .at('Encrypted')
      .filter(is(true).isBrokenBy)
      .problems("The disk is not encrypted. Set 'Encrypted' to true."),
  examples: {
    bad: 'BlockDeviceMappings: [{ DeviceName: /dev/xvda, Ebs: { VolumeSize: 20 } }]',
    good: 'BlockDeviceMappings: [{ DeviceName: /dev/xvda, Ebs: { VolumeSize: 20, Encrypted: true } }]',
  },
});

export const fileSystemIsEncrypted = defineSettingRule({
  id: 'SEC312',
  severity: 'medium',
  summary: 'An EFS file system should be encrypted at rest',
  why: 'CloudFormation creates it in clear by default, and encrypting it later means copying every file.',
  remedy: 'Set Encrypted to true.',
  aliases: ['CKV_AWS_42', 'F32', 'AwsSolutions-EFS1', 'EFS.1', 'EFS.8'],
  resource: 'AWS::EFS::FileSystem',
  property: 'Encrypted',
  expect: is(true),
  examples: { bad: 'Encrypted: false', good: 'Encrypted: true' },
});

export const desktopUserVolumeIsEncrypted = defineSettingRule({
  id: 'SEC313',
  severity: 'medium',
  summary: 'The user volume of a WorkSpace should be encrypted',
  why: 'It holds the documents and the browser profile of its user.',
  remedy: 'Set UserVolumeEncryptionEnabled to true.',
  aliases: ['CKV_AWS_155', 'F29', 'WorkSpaces.1'],
  resource: 'AWS::WorkSpaces::Workspace',
  property: 'UserVolumeEncryptionEnabled',
  expect: is(true),
  examples: { bad: 'UserName: maria', good: 'UserVolumeEncryptionEnabled: true' },
});

export const desktopRootVolumeIsEncrypted = defineSettingRule({
  id: 'SEC314',
  severity: 'low',
  summary: 'The root volume of a WorkSpace should be encrypted',
  why: 'It holds cached domain credentials and the page file.',
  remedy: 'Set RootVolumeEncryptionEnabled to true.',
  aliases: ['CKV_AWS_156', 'F29', 'WorkSpaces.2'],
  resource: 'AWS::WorkSpaces::Workspace',
  property: 'RootVolumeEncryptionEnabled',
  expect: is(true),
  examples: { bad: 'UserName: maria', good: 'RootVolumeEncryptionEnabled: true' },
});

export const snapshotCopiesAreEncrypted = defineSettingRule({
  id: 'SEC315',
  severity: 'medium',
  summary: 'Snapshots copied to another region should be encrypted',
  why: 'The copies hold all that the volume does, in a region where fewer people look.',
  remedy: 'Set Encrypted to true in each copy rule.',
  aliases: ['W81'],
  resource: 'AWS::DLM::LifecyclePolicy',
  property: [
    'PolicyDetails.Schedules.*.CrossRegionCopyRules.*.Encrypted',
    'PolicyDetails.Actions.*.CrossRegionCopy.*.EncryptionConfiguration.Encrypted',
  ],
  expect: isNot(false),
  examples: {
    bad: 'PolicyDetails: { Schedules: [{ CrossRegionCopyRules: [{ Target: us-west-2, Encrypted: false }] }] }',
    good: 'PolicyDetails: { Schedules: [{ CrossRegionCopyRules: [{ Target: us-west-2, Encrypted: true }] }] }',
  },
});
