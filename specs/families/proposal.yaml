# An operator from an RFC. Its spec names the RFC's sections under `sources`.
use: [common]
