const shared = {
  transform: { '\\.(tsx?|js)$': '<rootDir>/test/support/transform.js' },
  // Jest loads only CommonJS, and these packages are ESM alone.
  transformIgnorePatterns: ['/node_modules/(?!@exodus/bytes/|yaml/dist/)'],
  setupFiles: ['<rootDir>/test/support/environment.ts'],
  roots: ['<rootDir>/test'],
};

const suite = (displayName, options) => ({ ...shared, displayName, ...options });

module.exports = {
  testTimeout: 60_000,
  projects: [
    suite('node', { testRegex: '(?<!\\.moto|\\.browser|\\.package)\\.test\\.ts$' }),
    suite('moto', { testRegex: '\\.moto\\.test\\.ts$' }),
    suite('browser', { testRegex: '\\.browser\\.test\\.ts$' }),
    suite('package', { testRegex: '\\.package\\.test\\.ts$' }),
  ],
};
