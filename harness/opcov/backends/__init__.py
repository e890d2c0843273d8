"""The compilers that cases run on. No other package knows one."""
