import { createRequire } from 'node:module'
import Ajv from 'ajv-draft-04'
import addFormats from 'ajv-formats'

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json')
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false, allErrors: true })).compile(schema)

export const schemaErrors = (log) =>
  validate(log) ? [] : validate.errors.map(({ instancePath, message }) => `${instancePath} ${message}`)

/** Each as `rule uri:line`. */
export const resultsIn = (log) =>
  log.runs[0].results.map(({ ruleId, locations: [{ physicalLocation }] }) => {
    return `${ruleId} ${physicalLocation.artifactLocation.uri}:${physicalLocation.region.startLine}`
  })
