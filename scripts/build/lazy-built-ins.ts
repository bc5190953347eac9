import type { Plugin } from 'esbuild';

/** Each of these takes Node a few milliseconds to load, and most runs of `lint` call none of their functions. */
const slowBuiltIns = /^node:(child_process|crypto|fs\/promises|net|v8|zlib)$/;

/** Stands a module in for each, whose functions load the real one when they are first called. */
export const lazyBuiltIns: Plugin = {
  name: 'lazy-built-ins',
  setup(bundler) {
    bundler.onResolve({ filter: slowBuiltIns }, ({ path, namespace }) =>
      namespace === 'lazy' ? { path, external: true } : { path, namespace: 'lazy' },
    );
    bundler.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => {
      const real = require(path);
      // Importing anything else, such as a class, fails the build.
      const functions = Object.keys(real).filter((name) => /^[a-z]/.test(name) && typeof real[name] === 'function');
      const exports = functions.map((name) => `export const ${name} = (...args) => load().${name}(...args);`);
      return { contents: [`let real; const load = () => (real ??= require('${path}'));`, ...exports].join('\n') };
    });
  },
};
