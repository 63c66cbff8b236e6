#include "launch.h"
// It needs what launch.h defines.
#include "../quantised_launchers.h"
