import MenuItem from '@mui/material/MenuItem'
import MuiSelect from '@mui/material/Select'
import AntSelect from 'antd/es/select'
import { useState } from 'react'
import { createRoot } from 'react-dom/client'

const COLOURS = ['Red', 'Blue', 'Green']
const CITIES = Array.from({ length: 200 }, (_, at) => `City ${at}`)
const optionsOf = (labels) => labels.map((label, value) => ({ label, value }))

function App() {
  const [state, setState] = useState({ colours: ['Red', 'Blue'], colour: 'Red', city: 0, tags: [0, 1] })
  const set = (name) => (value) => setState((before) => ({ ...before, [name]: value }))
  const mui = (name, label) => (
    <MuiSelect
      multiple={Array.isArray(state[name])}
      value={state[name]}
      inputProps={{ 'aria-label': label }}
      onChange={({ target }) => set(name)(target.value)}
    >
      {COLOURS.map((colour) => (
        <MenuItem key={colour} value={colour}>
          {colour}
        </MenuItem>
      ))}
    </MuiSelect>
  )
  const ant = (name, label, more) => (
    <AntSelect aria-label={label} style={{ width: 240 }} value={state[name]} onChange={set(name)} {...more} />
  )
  return (
    <>
      {mui('colours', 'Palette')}
      {mui('colour', 'Accent')}
      {ant('city', 'City', { options: optionsOf(CITIES) })}
      {ant('tags', 'Tags', { mode: 'multiple', options: optionsOf(COLOURS) })}
      <button>Done</button>
      <p id="state">{JSON.stringify(state)}</p>
    </>
  )
}

createRoot(document.getElementById('root')).render(<App />)
