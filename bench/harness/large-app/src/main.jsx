import {
  AppBar,
  Button,
  CssBaseline,
  Grid,
  Stack,
  Table,
  TableBody,
  TableCell,
  TableRow,
  TextField,
  Toolbar,
  Typography,
} from '@mui/material'
import { useState } from 'react'
import { createRoot } from 'react-dom/client'
import { reports } from './reports/index.js'

const REPORTS_SHOWN = 24

function Form({ path, fields, submit, onSaved }) {
  async function save(event) {
    event.preventDefault()
    const body = JSON.stringify(Object.fromEntries(new FormData(event.target)))
    onSaved(await (await fetch(path, { method: 'POST', body })).json())
  }
  return (
    <Stack component="form" direction="row" spacing={2} onSubmit={save}>
      {Object.entries(fields).map(([label, type]) => (
        <TextField key={label} label={label} name={label} type={type} />
      ))}
      <Button type="submit" variant="contained">
        {submit}
      </Button>
    </Stack>
  )
}

function Orders() {
  const [orders, setOrders] = useState([])
  return (
    <>
      <Form
        path="/api/orders"
        fields={{ Customer: 'text', Email: 'email' }}
        submit="Create order"
        onSaved={(order) => setOrders([...orders, order])}
      />
      <Table>
        <TableBody>
          {orders.map(({ Customer }) => (
            <TableRow key={Customer}>
              <TableCell>{Customer}</TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      <Grid container spacing={2}>
        {reports.slice(0, REPORTS_SHOWN).map((Report) => (
          <Report key={Report.name} />
        ))}
      </Grid>
    </>
  )
}

function App() {
  const [user, setUser] = useState()
  const signIn = { path: '/api/session', fields: { Email: 'email', Password: 'password' }, submit: 'Sign in' }
  return (
    <Stack spacing={2}>
      <CssBaseline />
      <AppBar position="static">
        <Toolbar>
          <Typography variant="h6">Back office</Typography>
        </Toolbar>
      </AppBar>
      {user ? <Orders /> : <Form {...signIn} onSaved={setUser} />}
    </Stack>
  )
}

createRoot(document.querySelector('#root')).render(<App />)
