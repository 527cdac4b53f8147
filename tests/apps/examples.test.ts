import { sharedRig } from '@reticle/testing'
import { afterAll } from 'vitest'
import { vueApp } from './apps.js'
import { describeExample } from './example-suite.js'

const rig = await sharedRig()
afterAll(() => rig.close())

describeExample(rig, vueApp)
