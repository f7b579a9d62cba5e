import react from '@vitejs/plugin-react';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';

const SERVER = process.env.ANNALES_SERVER ?? 'http://127.0.0.1:3000';

export default defineConfig({
  plugins: [react(), icons({ compiler: 'raw' })],
  resolve: { tsconfigPaths: true },
  build: { outDir: '../../dist/console', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/api': SERVER, '/socket.io': { target: SERVER, ws: true } } },
});
