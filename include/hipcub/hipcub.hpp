// All of hipCUB. Its other headers come with the template libraries.
#pragma once
#include <hipcub/cub.hpp>
