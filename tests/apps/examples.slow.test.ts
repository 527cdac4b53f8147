import { sharedRig } from '@reticle/testing'
import { afterAll } from 'vitest'
import { APPS, vueApp } from './apps.js'
import { describeExample } from './example-suite.js'

const rig = await sharedRig()
afterAll(() => rig.close())

for (const app of APPS) if (app !== vueApp) describeExample(rig, app)
