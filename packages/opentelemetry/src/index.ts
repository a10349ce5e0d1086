export { recordTelemetry } from './record-telemetry.ts'
