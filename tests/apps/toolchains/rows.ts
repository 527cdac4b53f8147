import {
  angular,
  astro,
  bundler,
  next,
  nuxt,
  reactRouter,
  tanStackStart,
  vite,
  type Starter,
} from './starters.js'

export interface Row extends Starter {
  name: string
  /** Exact versions, so that a row means the same next year. */
  packages: Record<string, string>
  /** Dependencies of those packages whose later releases have broken them. */
  overrides?: Record<string, string>
  /** The tool needs a later Node than Reticle does. */
  newNode?: boolean
  env?: Record<string, string>
}

const react = (version: string) => ({ react: version, 'react-dom': version })
const react18 = react('18.3.1')
const react19 = react('19.3.1')
const vite8 = { vite: '8.4.5', '@vitejs/plugin-react': '6.4.0' }

const webpack = (version: string, cli: string, server: string) => ({
  ...bundler('webpack'),
  packages: { webpack: version, 'webpack-cli': cli, 'webpack-dev-server': server },
})
const router = (version: string, viteVersion: string) => ({
  ...reactRouter,
  packages: {
    ...react19,
    'react-router': version,
    '@react-router/dev': version,
    '@react-router/node': version,
    isbot: '5.1.31',
    vite: viteVersion,
  },
})
const ng = (version: string, cli: string, typescript: string) => ({
  ...angular,
  packages: {
    ...Object.fromEntries(
      ['core', 'common', 'compiler', 'compiler-cli', 'platform-browser'].map((name) => [
        `@angular/${name}`,
        version,
      ]),
    ),
    '@angular/cli': cli,
    '@angular/build': cli,
    rxjs: '7.8.2',
    tslib: '2.8.1',
    typescript,
  },
})

export const ROWS: Row[] = [
  { name: 'Vite 5.0', ...vite, packages: { ...react18, vite: '5.0.0', '@vitejs/plugin-react': '4.2.0' } },
  { name: 'Vite 8', ...vite, packages: { ...react19, ...vite8 } },
  { name: 'Next 14.0 on webpack', ...next(), packages: { ...react18, next: '14.0.0' } },
  { name: 'Next 14.2 on webpack', ...next(), packages: { ...react18, next: '14.2.35' } },
  { name: 'Next 14.2 on Turbopack', ...next('--turbo'), packages: { ...react18, next: '14.2.35' } },
  { name: 'Next 15.5 on webpack', ...next(), packages: { ...react19, next: '15.5.31' } },
  {
    name: 'Next 15.5 on Turbopack',
    ...next('--turbopack', '--turbopack'),
    packages: { ...react19, next: '15.5.31' },
  },
  { name: 'Next 16.0 on Turbopack', ...next(), packages: { ...react19, next: '16.0.10' } },
  {
    name: 'Next 16.5 on webpack',
    ...next('--webpack', '--webpack'),
    packages: { ...react19, next: '16.5.3' },
  },
  { name: 'Next 16.5 on Turbopack', ...next(), packages: { ...react19, next: '16.5.3' } },
  // It hashes with MD4, which Node has since turned off.
  {
    name: 'webpack 5.0',
    ...webpack('5.0.0', '4.10.0', '4.15.2'),
    env: { NODE_OPTIONS: '--openssl-legacy-provider' },
  },
  { name: 'webpack 5.88', ...webpack('5.88.2', '5.1.4', '4.15.2') },
  { name: 'webpack 5.114', ...webpack('5.114.2', '7.3.3', '6.4.1'), newNode: true },
  {
    name: 'Rspack 1.0',
    ...bundler('rspack'),
    packages: { '@rspack/core': '1.0.0', '@rspack/cli': '1.0.0' },
    overrides: { 'webpack-dev-server': '5.0.4' },
  },
  {
    name: 'Rspack 2',
    ...bundler('rspack'),
    packages: { '@rspack/core': '2.3.7', '@rspack/cli': '2.3.7', '@rspack/dev-server': '2.2.3' },
  },
  { name: 'Nuxt 3', ...nuxt(''), packages: { nuxt: '3.21.11', vue: '3.5.48' }, newNode: true },
  { name: 'Nuxt 4', ...nuxt('app/'), packages: { nuxt: '4.7.1', vue: '3.5.48' }, newNode: true },
  { name: 'Astro 4', ...astro, packages: { astro: '4.16.19' } },
  { name: 'Astro 5', ...astro, packages: { astro: '5.18.2' } },
  { name: 'Astro 7', ...astro, packages: { astro: '7.5.1' }, newNode: true },
  { name: 'React Router 7', ...router('7.18.7', '6.4.6') },
  { name: 'React Router 8', ...router('8.5.5', '8.4.5'), newNode: true },
  {
    name: 'TanStack Start 1',
    ...tanStackStart,
    packages: {
      ...react19,
      ...vite8,
      '@tanstack/react-start': '1.170.1',
      '@tanstack/react-router': '1.171.0',
    },
    newNode: true,
  },
  { name: 'Angular 20', ...ng('20.3.36', '20.3.43', '5.9.3') },
  { name: 'Angular 22', ...ng('22.3.4', '22.3.1', '6.0.3'), newNode: true },
]
