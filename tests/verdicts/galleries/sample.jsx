import { createRoot } from 'react-dom/client'

export const LONG = 'Quarterly revenue by region and by product line for the whole year. '
export const TABS = ['Overview', 'Orders', 'Customers', 'Products', 'Invoices', 'Reports', 'Settings']
export const COLUMNS = ['Order', 'Customer', 'Product', 'Region', 'Carrier', 'Status', 'Total']
export const ROWS = Array.from({ length: 12 }, (_, key) => ({
  key,
  ...Object.fromEntries(COLUMNS.map((column) => [column, `${column} number ${1000 + key}`])),
}))
export const PICTURE = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><rect width="4" height="3" fill="teal"/></svg>')}`

export const show = (page) => createRoot(document.getElementById('root')).render(page)
