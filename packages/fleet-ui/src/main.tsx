import { render } from 'preact'
import { App } from './app.js'
import './styles/base.css'
import './styles/layout.css'
import './styles/lease.css'
import './styles/sidebar.css'
import './styles/verdicts.css'

render(<App />, document.body)
