#include "launch.h"
// It needs what launch.h defines.
#include "../function_launchers.h"
