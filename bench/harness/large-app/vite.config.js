import reticle from '@reticle/vite'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [react(), reticle(), { name: 'api', configureServer }],
})

function configureServer({ middlewares }) {
  middlewares.use('/api', (request, response) => {
    setTimeout(() => request.pipe(response.writeHead(201, { 'content-type': 'application/json' })), 100)
  })
}
