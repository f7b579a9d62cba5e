import react from '@vitejs/plugin-react';
import icons from 'unplugin-icons/vite';
import { defineConfig } from 'vite';

const SERVER = process.env.ANNALES_SERVER ?? 'http://127.0.0.1:3000';
const OUR_MODULES = /[\\/](libs[\\/][\w-]+|apps[\\/]console)[\\/]src[\\/].*\.tsx?$/;

export default defineConfig({
  plugins: [react(), icons({ compiler: 'raw' })],
  resolve: { tsconfigPaths: true },
  build: {
    outDir: '../../dist/console',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // Our modules do nothing by being imported, so one name from a library's index need not bring all the rest.
    rolldownOptions: { treeshake: { moduleSideEffects: [{ test: OUR_MODULES, sideEffects: false }] } },
  },
  server: { proxy: { '/api': SERVER, '/socket.io': { target: SERVER, ws: true } } },
});
