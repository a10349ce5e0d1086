import { defineConfig, type PreviewServer, type UserConfig, type ViteDevServer } from 'vite'
import { createApi } from './api.ts'

function mountApi({ middlewares }: ViteDevServer | PreviewServer): void {
  middlewares.use('/api', createApi())
}

const config: UserConfig = defineConfig({
  plugins: [{ name: 'api', configureServer: mountApi, configurePreviewServer: mountApi }],
})

export default config
