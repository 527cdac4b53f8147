import type { ClockEngine } from './conditions.js'
import type { DrivingEngine } from './engine-driving.js'
import type { InspectingEngine } from './engine-inspecting.js'
import type { ReadingEngine } from './engine-reading.js'
import type { SourceEngine } from './source.js'

/** The page engine as the daemon sees it: each method takes one JSON value and returns one. */
export type Engine = ClockEngine & DrivingEngine & InspectingEngine & ReadingEngine & SourceEngine
export type EngineMethod = keyof Engine
export type EngineInput<Method extends EngineMethod> = Parameters<Engine[Method]>[0]
export type EngineOutput<Method extends EngineMethod> = Awaited<ReturnType<Engine[Method]>>
