import { CLIENTS } from '../support/clients.js'
import { describeModel } from './model/suite.js'

// model.test.js covers `fetch`, and axios's http adapter does not use it.
describeModel(CLIENTS.filter(({ name }) => !['fetch', 'axios (http)'].includes(name)))
