@echo off
rem Double-click this file to start Rummy Table on Windows.
setlocal
title Rummy Table
cd /d "%~dp0"

set "TROUBLE=Please unpack the download first, with a right click and Extract All, and start this file in the new folder."
if not exist uv.lock goto fail

set "PATH=%PATH%;%CD%\.tools\bin;%USERPROFILE%\.local\bin"
call uv --version >nul 2>nul
if not errorlevel 1 goto set_up
echo Getting uv, which sets up the rest. This happens only once.
set "UV_UNMANAGED_INSTALL=%CD%\.tools\bin"
call powershell -NoProfile -ExecutionPolicy ByPass -Command "irm https://astral.sh/uv/install.ps1 | iex"
set "TROUBLE=uv could not be downloaded, so please check the internet connection and try again."
call uv --version >nul 2>nul
if errorlevel 1 goto fail

:set_up
rem Not .venv, which is the developers'. A newer or a 32-bit Python may lack ready-made packages.
set "UV_PROJECT_ENVIRONMENT=.tools\start"
set "UV_PYTHON=3.14"
set "UV_MANAGED_PYTHON=1"
rem OneDrive's folders take no hard links.
set "UV_LINK_MODE=copy"
set "TROUBLE=Rummy Table could not be set up, so please check the internet connection and try again."
call uv sync --frozen --no-dev
if errorlevel 1 goto fail

rem The server names its own trouble.
call uv run --no-sync rummy serve --open %*
if errorlevel 1 goto wait
exit /b 0

:fail
echo.
echo %TROUBLE%
:wait
echo.
pause
exit /b 1
