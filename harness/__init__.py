"""What the tests and the benchmarks share: throwaway servers, and tables that play without one."""
