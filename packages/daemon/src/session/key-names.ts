const KEYS = (
  'Enter Tab Escape Backspace Delete Space Home End PageUp PageDown Insert ' +
  'ArrowUp ArrowDown ArrowLeft ArrowRight Shift Control Alt Meta ControlOrMeta'
).split(' ')

/** The names that people also use, by their lower-case spelling. */
const SPELLINGS = new Map([
  ...KEYS.map((key) => [key.toLowerCase(), key] as const),
  ...['Up', 'Down', 'Left', 'Right'].map((way) => [way.toLowerCase(), `Arrow${way}`] as const),
  ...Object.entries({ ctrl: 'Control', cmd: 'Meta', command: 'Meta', option: 'Alt', mod: 'ControlOrMeta' }),
  ...Object.entries({ esc: 'Escape', return: 'Enter', del: 'Delete' }),
])

export function keysOf(chord: string): string[] {
  return chord.split(/(?<!^|\+)\+/).map((key) => SPELLINGS.get(key.toLowerCase()) ?? key)
}
